<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="waste" tilewidth="32" tileheight="32" tilecount="2" columns="2">
 <image source="waste.png" width="64" height="32"/>
 <tile id="0" type="ash"/>
 <tile id="1" type="mud"/>
</tileset>
