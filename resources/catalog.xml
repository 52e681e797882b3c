<?xml version="1.0" encoding="UTF-8"?>
<!--
  The built-in datasets. Every name has a zh and an en attribute.

  dataset  adapter    labour, labour-by-area, students or listing: how its files become a table
           columns    the sets of columns below that it may have
           views      its ready-made views, each a file in views/; the first opens on a click
           portal     its number on data.gov.tw, which is asked when an address fails
           practice   the made-up dataset that is shown if this one cannot be had on a first start
           fresh-days how long a saved copy counts as current, if not one day
           record     the name of its XML records
           below      no total reaches this, which tells it from a dataset with the same tags
           frequency  the one used when rows mix several
           kind       flow, stock, rate or average: how its numbers may be added up
  address             tried in order; "yearly" then gives each academic year that they lack
  column   match      the publisher's headings besides its id and names; a final * stands for anything
           is         required (in a file of this dataset), list (values between semicolons)
           role       code or remark, for a column that is no label or figure
           depth      its indent under the column that contains it
           parts      the columns that it adds up
-->
<catalog>
  <publisher id="dgbas" zh="行政院主計總處" en="DGBAS, Executive Yuan"/>
  <publisher id="moe" zh="教育部統計處" en="Ministry of Education"/>
  <publisher id="portal" zh="政府資料開放平臺" en="data.gov.tw"/>
  <publisher id="nobody" zh="虛構資料，僅供練習" en="Made up, for practice only"/>

  <section zh="勞動" en="Labour">
    <dataset id="unemployment" zh="失業率" en="Unemployment rate" publisher="dgbas" portal="6637"
             adapter="labour" columns="period labour-force" record="失業率" below="30" frequency="month" kind="rate"
             views="trend lowest-months highest-months highest-years yearly-change youth-gap">
      <unit zh="%" en="%"/>
      <remark zh="未經季節調整" en="not seasonally adjusted"/>
      <address>https://ws.dgbas.gov.tw/001/Upload/461/relfile/11525/230038/mp0101a07.xml</address>
    </dataset>
    <dataset id="unemployment-by-county" zh="縣市別失業率" en="Unemployment by county" publisher="dgbas" portal="6640"
             adapter="labour-by-area" columns="period areas" record="縣市別失業率" frequency="year" kind="rate"
             views="county-ranking county-rate-map six-cities">
      <unit zh="%" en="%"/>
      <address>https://ws.dgbas.gov.tw/001/Upload/461/relfile/11525/230038/mp0101a10.xml</address>
    </dataset>
    <dataset id="participation" zh="勞動力參與率" en="Labour participation" publisher="dgbas" portal="6636"
             adapter="labour" columns="period labour-force" record="勞動力參與率" frequency="month" kind="rate"
             views="trend men-and-women yearly-trend">
      <unit zh="%" en="%"/>
      <remark zh="未經季節調整" en="not seasonally adjusted"/>
      <address>https://ws.dgbas.gov.tw/001/Upload/461/relfile/11525/230038/mp0101a06.xml</address>
    </dataset>
    <dataset id="wages" zh="每人每月總薪資" en="Monthly wages" publisher="dgbas" portal="9634"
             adapter="labour" columns="period industries" record="每人每月總薪資" frequency="month" kind="average"
             views="yearly-trend trend yearly-change">
      <unit zh="新臺幣元" en="NT$"/>
      <remark zh="含獎金，未剔除物價變動" en="with bonuses, not adjusted for prices"/>
      <address>https://ws.dgbas.gov.tw/001/Upload/461/relfile/11525/230037/mp05001.xml</address>
    </dataset>
  </section>

  <section zh="高等教育" en="Higher education">
    <dataset id="students" zh="大專校院學生數" en="University students" publisher="moe" portal="6231"
             adapter="students" columns="schools students" kind="stock" practice="practice-students"
             views="largest-schools students-by-year school-change private-decline women-by-level county-by-year county-map">
      <unit zh="人" en="students"/>
      <address>https://stats.moe.gov.tw/files/opendata/103-112_student.csv</address>
      <address>https://stats.moe.gov.tw/files/opendata/student.csv</address>
      <yearly first="103">https://stats.moe.gov.tw/files/detail/{year}/{year}_student.csv</yearly>
    </dataset>
    <dataset id="departments" zh="科系別學生數" en="Students by department" publisher="moe" portal="9622"
             adapter="students" columns="schools departments students subjects" kind="stock" practice="practice-students"
             views="largest-departments department-decline students-by-year">
      <unit zh="人" en="students"/>
      <address>https://stats.moe.gov.tw/files/opendata/103-105_students.csv</address>
      <address>https://stats.moe.gov.tw/files/opendata/106-112_students.csv</address>
      <address>https://stats.moe.gov.tw/files/opendata/students.csv</address>
      <yearly first="103">https://stats.moe.gov.tw/files/detail/{year}/{year}_students.csv</yearly>
    </dataset>
  </section>

  <section zh="練習用資料（虛構）" en="Practice data (made up)">
    <dataset id="practice-unemployment" zh="虛構失業率" en="Made-up unemployment" publisher="nobody" made-up=""
             adapter="labour" columns="period labour-force" record="虛構失業率" frequency="month" kind="rate"
             views="trend lowest-months highest-months highest-years yearly-change youth-gap">
      <unit zh="%" en="%"/>
      <address>:/practice/unemployment.xml</address>
    </dataset>
    <dataset id="practice-students" zh="虛構學生數" en="Made-up students" publisher="nobody" made-up=""
             adapter="students" columns="schools students" kind="stock"
             views="largest-schools students-by-year school-change private-decline women-by-level county-by-year county-map">
      <unit zh="人" en="students"/>
      <address>:/practice/110_student.csv</address>
      <address>:/practice/111-112_student.csv</address>
    </dataset>
  </section>

  <section>
    <dataset id="data.gov.tw" zh="政府資料開放平臺的資料集" en="Datasets on data.gov.tw" publisher="portal"
             adapter="listing" fresh-days="30" columns="portal">
      <remark zh="按兩下即可開啟資料集" en="double-click a dataset to open it"/>
      <address>https://data.gov.tw/datasets/export/csv</address>
    </dataset>
  </section>

  <view id="trend" zh="歷年走勢" en="Trend"/>
  <view id="lowest-months" zh="最低的十個月" en="Ten lowest months"/>
  <view id="highest-months" zh="最高的十個月" en="Ten highest months"/>
  <view id="highest-years" zh="最高的十個年度" en="Ten highest years"/>
  <view id="yearly-change" zh="較上年同月的變動" en="Change on a year earlier"/>
  <view id="youth-gap" zh="青年與總計的差距" en="Gap between youth and all"/>
  <view id="men-and-women" zh="男性與女性" en="Men and women"/>
  <view id="yearly-trend" zh="各年平均" en="Yearly averages"/>
  <view id="county-ranking" zh="最新一年排名" en="Ranking in the latest year"/>
  <view id="county-rate-map" zh="縣市地圖" en="Map of counties"/>
  <view id="six-cities" zh="六都走勢" en="Six largest cities"/>
  <view id="largest-schools" zh="學生最多的學校" en="Largest schools"/>
  <view id="students-by-year" zh="歷年學生人數" en="Students over the years"/>
  <view id="school-change" zh="各校人數增減" en="Change at each school"/>
  <view id="private-decline" zh="減少最多的私校" en="Private schools that shrank most"/>
  <view id="women-by-level" zh="各等級別的女生比率" en="Share of women by degree"/>
  <view id="county-by-year" zh="各縣市歷年人數" en="Students by county and year"/>
  <view id="county-map" zh="各縣市學生數地圖" en="Map of students"/>
  <view id="largest-departments" zh="學生最多的科系" en="Largest departments"/>
  <view id="department-decline" zh="減少最多的科系" en="Departments that shrank most"/>

  <columns id="period">
    <column id="period" zh="期間" en="Period" match="年月別 項目別 資料時期 統計期" is="required"/>
  </columns>
  <columns id="labour-force">
    <column id="total" zh="總計" en="Total" is="required"/>
    <family zh="性別" en="Sex">
      <column id="male" zh="男" en="Men"/>
      <column id="female" zh="女" en="Women"/>
    </family>
    <family zh="年齡" en="Age">
      <column id="age_15_19" zh="15–19 歲" en="Ages 15–19"/>
      <column id="age_20_24" zh="20–24 歲" en="Ages 20–24"/>
      <column id="age_25_29" zh="25–29 歲" en="Ages 25–29"/>
      <column id="age_30_34" zh="30–34 歲" en="Ages 30–34"/>
      <column id="age_35_39" zh="35–39 歲" en="Ages 35–39"/>
      <column id="age_40_44" zh="40–44 歲" en="Ages 40–44"/>
      <column id="age_45_49" zh="45–49 歲" en="Ages 45–49"/>
      <column id="age_50_54" zh="50–54 歲" en="Ages 50–54"/>
      <column id="age_55_59" zh="55–59 歲" en="Ages 55–59"/>
      <column id="age_60_64" zh="60–64 歲" en="Ages 60–64"/>
      <column id="age_65_over" zh="65 歲以上" en="65 and over"/>
    </family>
    <family zh="教育程度" en="Education">
      <column id="junior_high_and_below" zh="國中及以下" en="Junior high or less"/>
      <column id="primary_and_below" zh="國小及以下" en="Primary or less" depth="1"/>
      <column id="junior_high" zh="國中" en="Junior high" depth="1"/>
      <column id="senior_high" zh="高級中等" en="Senior high" match="高級中等* 高中職* 高中高職*"/>
      <column id="senior_high_general" zh="高中" en="General" depth="1"/>
      <column id="senior_high_vocational" zh="高職" en="Vocational" depth="1"/>
      <column id="college_and_above" zh="大專及以上" en="College or more"/>
      <column id="junior_college" zh="專科" en="Junior college" depth="1"/>
      <column id="university_and_above" zh="大學及以上" en="University or more" depth="1"/>
    </family>
  </columns>
  <columns id="areas">
    <column id="county" zh="縣市" en="County"/>
    <column id="rate" zh="失業率" en="Unemployment rate"/>
  </columns>
  <columns id="industries">
    <column id="total" zh="工業及服務業" en="Industry and services" is="required"/>
  </columns>
  <columns id="schools">
    <column id="year" zh="學年度" en="Year" match="學年"/>
    <column id="code" zh="學校代碼" en="Code" is="required" role="code"/>
    <column id="school" zh="學校名稱" en="School" is="required"/>
  </columns>
  <columns id="departments">
    <column id="department_code" zh="科系代碼" en="Department code" role="code"/>
    <column id="department" zh="科系名稱" en="Department" is="required"/>
  </columns>
  <columns id="students">
    <column id="ownership" zh="設立別" en="Ownership"/>
    <column id="division" zh="日間／進修別" en="Division"/>
    <column id="level" zh="等級別" en="Degree" is="required"/>
    <column id="county" zh="縣市" en="County" match="縣市名稱"/>
    <column id="system" zh="體系別" en="System"/>
    <column id="total" zh="學生數" en="Students" match="總計" parts="male female"/>
    <family zh="性別" en="Sex">
      <column id="male" zh="男生" en="Men" match="男生計"
              parts="grade1_male grade2_male grade3_male grade4_male grade5_male grade6_male grade7_male deferred_male mandarin_prep_male"/>
      <column id="female" zh="女生" en="Women" match="女生計"
              parts="grade1_female grade2_female grade3_female grade4_female grade5_female grade6_female grade7_female deferred_female mandarin_prep_female"/>
    </family>
    <family zh="年級" en="Year of study">
      <column id="grade1_male" zh="一年級男" en="Year 1, men" match="一年級男生"/>
      <column id="grade1_female" zh="一年級女" en="Year 1, women" match="一年級女生"/>
      <column id="grade2_male" zh="二年級男" en="Year 2, men" match="二年級男生"/>
      <column id="grade2_female" zh="二年級女" en="Year 2, women" match="二年級女生"/>
      <column id="grade3_male" zh="三年級男" en="Year 3, men" match="三年級男生"/>
      <column id="grade3_female" zh="三年級女" en="Year 3, women" match="三年級女生"/>
      <column id="grade4_male" zh="四年級男" en="Year 4, men" match="四年級男生"/>
      <column id="grade4_female" zh="四年級女" en="Year 4, women" match="四年級女生"/>
      <column id="grade5_male" zh="五年級男" en="Year 5, men" match="五年級男生"/>
      <column id="grade5_female" zh="五年級女" en="Year 5, women" match="五年級女生"/>
      <column id="grade6_male" zh="六年級男" en="Year 6, men" match="六年級男生"/>
      <column id="grade6_female" zh="六年級女" en="Year 6, women" match="六年級女生"/>
      <column id="grade7_male" zh="七年級男" en="Year 7, men" match="七年級男生"/>
      <column id="grade7_female" zh="七年級女" en="Year 7, women" match="七年級女生"/>
      <column id="deferred_male" zh="延修生男" en="Extended study, men" match="延修生男生"/>
      <column id="deferred_female" zh="延修生女" en="Extended study, women" match="延修生女生"/>
      <column id="mandarin_prep_male" zh="華語先修生男" en="Mandarin prep, men" match="華語先修生男生"/>
      <column id="mandarin_prep_female" zh="華語先修生女" en="Mandarin prep, women" match="華語先修生女生"/>
    </family>
  </columns>
  <columns id="subjects">
    <column id="subject" zh="科系（含各學制）" en="Subject"/>
  </columns>
  <columns id="portal">
    <column id="id" zh="資料集識別碼" en="Number" is="required" role="code"/>
    <column id="title" zh="資料集名稱" en="Dataset" is="required"/>
    <column id="agency" zh="提供機關" en="Agency"/>
    <column id="format" zh="檔案格式" en="Format" is="list"/>
    <column id="category" zh="服務分類" en="Category"/>
    <column id="updated" zh="更新頻率" en="Updated"/>
    <column id="licence" zh="授權方式" en="Licence" role="remark"/>
    <column id="description" zh="資料集描述" en="Description" role="remark"/>
  </columns>
</catalog>
