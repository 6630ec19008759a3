<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="32" tileheight="32" tilecount="12" columns="6">
 <image source="terrain.png" width="192" height="64"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="hedge"/>
 <tile id="2" type="fence"/>
 <tile id="3" type="building"/>
 <tile id="4" type="hill"/>
 <tile id="5" type="wood"/>
 <tile id="6" type="road"/>
 <tile id="7" type="rough"/>
 <tile id="8" type="water"/>
 <tile id="9" type="obstacle"/>
 <tile id="10" type="building">
  <properties>
   <property name="roofed" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11" type="obstacle">
  <properties>
   <property name="art" value="tree"/>
   <property name="going" propertytype="going" value="impassable"/>
   <property name="height" type="float" value="4"/>
  </properties>
 </tile>
</tileset>
