<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twview">
    <comment>Taiwan Stats Explorer view</comment>
    <comment xml:lang="zh_TW">臺灣統計探索器的檢視</comment>
    <sub-class-of type="application/json"/>
    <icon name="twstats"/>
    <glob pattern="*.twview"/>
  </mime-type>
</mime-info>
