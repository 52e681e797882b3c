<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>twstats</name>
    <message numerus="yes">
        <source>%Ln row(s) without both values are not drawn.</source>
        <translation>
            <numerusform>%Ln row without both values is not drawn.</numerusform>
            <numerusform>%Ln rows without both values are not drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln &quot;%1&quot; with no records inside.</source>
        <translation>
            <numerusform>Left out %Ln &quot;%1&quot; with no records inside.</numerusform>
            <numerusform>Left out %Ln &quot;%1&quot; with no records inside.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No result was saved for %Ln formula(s), shown as #FORMULA. Open the workbook in a spreadsheet and save it again.</source>
        <translation>
            <numerusform>No result was saved for %Ln formula, shown as #FORMULA. Open the workbook in a spreadsheet and save it again.</numerusform>
            <numerusform>No result was saved for %Ln formulas, shown as #FORMULA. Open the workbook in a spreadsheet and save it again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln row(s) with fewer cells than the heading; the first is row %1.</source>
        <translation>
            <numerusform>Kept %Ln row with fewer cells than the heading; the first is row %1.</numerusform>
            <numerusform>Kept %Ln rows with fewer cells than the heading; the first is row %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln row(s) with more cells than the heading; the first is row %1.</source>
        <translation>
            <numerusform>Kept %Ln row with more cells than the heading; the first is row %1.</numerusform>
            <numerusform>Kept %Ln rows with more cells than the heading; the first is row %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) that repeat the heading.</source>
        <translation>
            <numerusform>Skipped %Ln row that repeats the heading.</numerusform>
            <numerusform>Skipped %Ln rows that repeat the heading.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln title row(s)</source>
        <translation>
            <numerusform>%Ln title row</numerusform>
            <numerusform>%Ln title rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading row(s) joined</source>
        <translation>
            <numerusform>%Ln heading row joined</numerusform>
            <numerusform>%Ln heading rows joined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln total row(s) left out of sums</source>
        <translation>
            <numerusform>%Ln total row left out of sums</numerusform>
            <numerusform>%Ln total rows left out of sums</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln cell(s) with no number, kept as written; the first is &quot;%2&quot; in row %3.</source>
        <translation>
            <numerusform>&quot;%1&quot; has %Ln cell with no number, kept as written; the first is &quot;%2&quot; in row %3.</numerusform>
            <numerusform>&quot;%1&quot; has %Ln cells with no number, kept as written; the first is &quot;%2&quot; in row %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln cell(s) with no valid period, kept as written; the first is &quot;%2&quot; in row %3.</source>
        <translation>
            <numerusform>&quot;%1&quot; has %Ln cell with no valid period, kept as written; the first is &quot;%2&quot; in row %3.</numerusform>
            <numerusform>&quot;%1&quot; has %Ln cells with no valid period, kept as written; the first is &quot;%2&quot; in row %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln group(s), from %2</source>
        <translation>
            <numerusform>%L1 of %Ln group, from %2</numerusform>
            <numerusform>%L1 of %Ln groups, from %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s), from %1</source>
        <translation>
            <numerusform>%Ln group, from %1</numerusform>
            <numerusform>%Ln groups, from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s)</source>
        <translation>
            <numerusform>%L1 of %Ln row</numerusform>
            <numerusform>%L1 of %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; leaves out %Ln cell(s) such as &quot;%2&quot;.</source>
        <translation>
            <numerusform>&quot;%1&quot; leaves out %Ln cell such as &quot;%2&quot;.</numerusform>
            <numerusform>&quot;%1&quot; leaves out %Ln cells such as &quot;%2&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) would divide by zero, and are left empty.</source>
        <translation>
            <numerusform>%Ln row would divide by zero, and is left empty.</numerusform>
            <numerusform>%Ln rows would divide by zero, and are left empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) found no match, such as &quot;%1&quot;.</source>
        <translation>
            <numerusform>%Ln row found no match, such as &quot;%1&quot;.</numerusform>
            <numerusform>%Ln rows found no match, such as &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of the other table matched nothing here.</source>
        <translation>
            <numerusform>%Ln row of the other table matched nothing here.</numerusform>
            <numerusform>%Ln rows of the other table matched nothing here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 only: %Ln row(s) of other periods left out.</source>
        <translation>
            <numerusform>%1 only: %Ln row of other periods left out.</numerusform>
            <numerusform>%1 only: %Ln rows of other periods left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln total row(s) left out, so that nothing counts twice.</source>
        <translation>
            <numerusform>%Ln total row left out, so that nothing counts twice.</numerusform>
            <numerusform>%Ln total rows left out, so that nothing counts twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with no &quot;%1&quot; to split at.</source>
        <translation>
            <numerusform>%Ln row with no &quot;%1&quot; to split at.</numerusform>
            <numerusform>%Ln rows with no &quot;%1&quot; to split at.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln value</numerusform>
            <numerusform>%Ln values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with no value left out of the ranking.</source>
        <translation>
            <numerusform>%Ln row with no value left out of the ranking.</numerusform>
            <numerusform>%Ln rows with no value left out of the ranking.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln more row(s) that tie at the cut.</source>
        <translation>
            <numerusform>Kept %Ln more row that ties at the cut.</numerusform>
            <numerusform>Kept %Ln more rows that tie at the cut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more…</source>
        <translation>
            <numerusform>%Ln more…</numerusform>
            <numerusform>%Ln more…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) hidden</source>
        <translation>
            <numerusform>%Ln column hidden</numerusform>
            <numerusform>%Ln columns hidden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with no valid period left out.</source>
        <translation>
            <numerusform>%Ln row with no valid period left out.</numerusform>
            <numerusform>%Ln rows with no valid period left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 left out, because %2 has them too.</source>
        <translation>
            <numerusform>%Ln row of %1 left out, because %2 has them too.</numerusform>
            <numerusform>%Ln rows of %1 left out, because %2 has them too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %Ln hidden row(s), read like the others; the first is row %1.</source>
        <translation>
            <numerusform>The sheet has %Ln hidden row, read like the others; the first is row %1.</numerusform>
            <numerusform>The sheet has %Ln hidden rows, read like the others; the first is row %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %Ln hidden column(s), read like the others; the first is column %1.</source>
        <translation>
            <numerusform>The sheet has %Ln hidden column, read like the others; the first is column %1.</numerusform>
            <numerusform>The sheet has %Ln hidden columns, read like the others; the first is column %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column %1 has %Ln fraction(s) among its percentages, read as percentages too.</source>
        <translation>
            <numerusform>Column %1 has %Ln fraction among its percentages, read as percentages too.</numerusform>
            <numerusform>Column %1 has %Ln fractions among its percentages, read as percentages too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import settings of %Ln file(s)</source>
        <translation>
            <numerusform>Import settings of %Ln file</numerusform>
            <numerusform>Import settings of %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new download lacks %Ln period(s), such as %1.</source>
        <translation>
            <numerusform>The new download lacks %Ln period, such as %1.</numerusform>
            <numerusform>The new download lacks %Ln periods, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new download has %Ln row(s), where the saved copy has %L1.</source>
        <translation>
            <numerusform>The new download has %Ln row, where the saved copy has %L1.</numerusform>
            <numerusform>The new download has %Ln rows, where the saved copy has %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table comes in pages, and only its first %Ln row(s) could be had. %1</source>
        <translation>
            <numerusform>The table comes in pages, and only its first %Ln row could be had. %1</numerusform>
            <numerusform>The table comes in pages, and only its first %Ln rows could be had. %1</numerusform>
        </translation>
    </message>
</context>
</TS>
