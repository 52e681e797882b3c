<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.twstats.twstats</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Taiwan Stats Explorer</name>
  <name xml:lang="zh-TW">臺灣統計探索器</name>
  <summary>Tables and charts of Taiwan's government statistics</summary>
  <summary xml:lang="zh-TW">政府統計資料的表格與圖表</summary>
  <description>
    <p>Downloads the unemployment series and the university student counts, and opens any other agency's table. Filter,
      group and sort by mouse, and export charts that carry their source and licence.</p>
    <p xml:lang="zh-TW">下載失業率與大專校院學生數，也能開啟其他機關的表格。用滑鼠就能篩選、分組、排序，並匯出附有資料來源與授權的圖表。</p>
  </description>
  <launchable type="desktop-id">twstats.desktop</launchable>
  <provides>
    <binary>twstats</binary>
    <mediatype>application/x-twview</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
