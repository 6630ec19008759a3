<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pointed hexes" tilewidth="32" tileheight="36" tilecount="4" columns="4">
 <image source="pointed-hexes.png" width="128" height="36"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="dirt"/>
 <tile id="2" type="wheat"/>
 <tile id="3" type="flagstone"/>
</tileset>
