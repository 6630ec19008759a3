<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="flat hexes" tilewidth="36" tileheight="32" tilecount="4" columns="4">
 <image source="flat-hexes.png" width="144" height="32"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="dirt"/>
 <tile id="2" type="wheat"/>
 <tile id="3" type="flagstone"/>
</tileset>
