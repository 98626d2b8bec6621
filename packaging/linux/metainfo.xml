<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Cups &amp; Cards</name>
  <summary>Play and learn Liar's Dice and Dou Dizhu</summary>
  <summary xml:lang="es">Juega y aprende Dudo y Dou Dizhu</summary>
  <summary xml:lang="zh_CN">玩大话骰和斗地主，边玩边学</summary>
  <developer_name>The Cups &amp; Cards authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two table games against bots that see only what a player in their seat would see, from
      beginner to Master. There are guided games, daily deals, statistics, replays and a coach.
    </p>
    <p>It needs no account and no network, and points are only points.</p>
  </description>
  <launchable type="desktop-id">cupsandcards.desktop</launchable>
  <provides>
    <binary>cupsandcards</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
