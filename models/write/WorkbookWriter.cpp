#include "models/write/WorkbookWriter.h"

#include "models/base/Error.h"
#include "models/base/Text.h"

#include <charconv>

namespace twstats {
namespace {

constexpr auto declaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
constexpr auto mainNamespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr auto relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

std::string lettersOf(size_t column)
{
    constexpr size_t alphabet = 26;
    return (column >= alphabet ? lettersOf(column / alphabet - 1) : "") + char('A' + column % alphabet);
}

/// What XML cannot hold is spelt _xHHHH_, and so is the underscore of a text that only looks like that.
void appendEscaped(std::string& xml, std::string_view text)
{
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '&' || c == '<' || c == '>') {
            xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
        } else if ((uchar(c) < ' ' && c != '\n' && c != '\t') ||
                   (c == '_' && at + 6 < text.size() && text[at + 1] == 'x' && text[at + 6] == '_')) {
            xml += QString::asprintf("_x%04X_", c).toStdString();
        } else if (c == '\xEF' && (text.substr(at, 3) == "\xEF\xBF\xBE" || text.substr(at, 3) == "\xEF\xBF\xBF")) {
            at += 2;
            xml += text[at] == '\xBE' ? "_xFFFE_" : "_xFFFF_";
        } else {
            xml += c;
        }
    }
}

QString relationshipsXml(const std::vector<std::pair<QString, QString>>& typesAndTargets)
{
    QString xml = R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)";
    int number = 0;
    for (const auto& [type, target] : typesAndTargets)
        xml += QString(R"(<Relationship Id="rId%1" Type="%2/%3" Target="%4"/>)")
                   .arg(++number)
                   .arg(relationships, type, target);
    return xml + "</Relationships>";
}

QString contentType(const QString& part, const QString& type)
{
    return QString(
               R"(<Override PartName="/xl/%1" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)")
        .arg(part, type);
}

} // namespace

int WorkbookWriter::style(const std::string& numberFormat, Weight weight)
{
    // Style 0 is the spreadsheet's own default.
    return m_styles.try_emplace({numberFormat, weight}, int(m_styles.size()) + 1).first->second;
}

void WorkbookWriter::startSheet(const QString& name, const std::vector<double>& widths, int frozenRows)
{
    endSheet();
    m_sheets << name;
    m_zip.startFile(qPrintable(QString("xl/worksheets/sheet%1.xml").arg(m_sheets.size())));
    QString xml = QString(R"(%1<worksheet xmlns="%2"><sheetViews><sheetView workbookViewId="0">)")
                      .arg(declaration, mainNamespace);
    if (frozenRows > 0)
        xml += QString(R"(<pane ySplit="%1" topLeftCell="A%2" activePane="bottomLeft" state="frozen"/>)")
                   .arg(frozenRows)
                   .arg(frozenRows + 1);
    xml += "</sheetView></sheetViews><cols>";
    m_columnLetters.clear();
    for (const double width : widths) {
        m_columnLetters.push_back(lettersOf(m_columnLetters.size()));
        xml += QString(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)").arg(m_columnLetters.size()).arg(width);
    }
    m_xml = (xml + "</cols><sheetData>").toStdString();
    m_rowCount = 0;
}

void WorkbookWriter::startRow()
{
    constexpr size_t packedAtOnce = 256'000;
    if (m_xml.size() > packedAtOnce) {
        m_zip.write(m_xml);
        m_xml.clear();
    }
    m_xml += m_rowCount > 0 ? "</row>" : "";
    m_rowNumber = std::to_string(++m_rowCount);
    m_xml.append("<row r=\"").append(m_rowNumber).append("\">");
}

void WorkbookWriter::startCell(size_t column, int style)
{
    m_xml.append("<c r=\"")
        .append(m_columnLetters[column])
        .append(m_rowNumber)
        .append("\" s=\"")
        .append(std::to_string(style));
}

void WorkbookWriter::addText(size_t column, std::string_view text, int style)
{
    constexpr qsizetype mostCharacters = 32'767;
    if (qsizetype(text.size()) > mostCharacters && toQString(text).size() > mostCharacters)
        fail({[] { return Tr::tr("A cell is longer than a workbook allows."); },
              [] { return Tr::tr("Hide that column, or export CSV."); }});
    startCell(column, style);
    m_xml += R"(" t="inlineStr"><is><t>)";
    appendEscaped(m_xml, text);
    m_xml += "</t></is></c>";
}

void WorkbookWriter::addNumber(size_t column, double value, int style)
{
    startCell(column, style);
    std::array<char, 32> digits{};
    m_xml.append("\"><v>")
        .append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr)
        .append("</v></c>");
}

void WorkbookWriter::endSheet()
{
    if (!m_sheets.isEmpty())
        m_zip.write(m_xml + (m_rowCount > 0 ? "</row>" : "") + "</sheetData></worksheet>");
}

void WorkbookWriter::addPart(const char* name, const QString& xml)
{
    m_zip.startFile(name);
    m_zip.write((declaration + xml).toStdString());
}

QString WorkbookWriter::stylesXml() const
{
    constexpr int lastBuiltInFormat = 163;
    QStringList formats(qsizetype(m_styles.size()));
    QStringList looks = formats;
    for (const auto& [look, number] : m_styles) {
        formats[number - 1] = QString(R"(<numFmt numFmtId="%1" formatCode="%2"/>)")
                                  .arg(lastBuiltInFormat + number)
                                  .arg(toQString(look.first).toHtmlEscaped());
        looks[number - 1] =
            QString(
                R"(<xf numFmtId="%1" fontId="%2" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>)")
                .arg(lastBuiltInFormat + number)
                .arg(int(look.second));
    }
    const QString plain = R"(<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>)";
    return QString(
               R"(<styleSheet xmlns="%1"><numFmts count="%2">%3</numFmts>)"
               R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
               R"(<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>)"
               R"(<borders count="1"><border/></borders><cellStyleXfs count="1">%4</cellStyleXfs><cellXfs count="%5">%4%6</cellXfs>)"
               R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)")
        .arg(mainNamespace, QString::number(formats.size()), formats.join(""), plain, QString::number(looks.size() + 1),
             looks.join(""));
}

void WorkbookWriter::finish()
{
    endSheet();
    QString sheets;
    QString types = contentType("workbook.xml", "sheet.main") + contentType("styles.xml", "styles");
    std::vector<std::pair<QString, QString>> parts;
    for (const QString& name : std::as_const(m_sheets)) {
        parts.emplace_back("worksheet", QString("worksheets/sheet%1.xml").arg(parts.size() + 1));
        sheets +=
            QString(R"(<sheet sheetId="%1" r:id="rId%1" name="%2"/>)").arg(parts.size()).arg(name.toHtmlEscaped());
        types += contentType(parts.back().second, "worksheet");
    }
    parts.emplace_back("styles", "styles.xml");
    addPart("xl/styles.xml", stylesXml());
    addPart(
        "xl/workbook.xml",
        QString(
            R"(<workbook xmlns="%1" xmlns:r="%2"><bookViews><workbookView/></bookViews><sheets>%3</sheets></workbook>)")
            .arg(mainNamespace, relationships, sheets));
    addPart("xl/_rels/workbook.xml.rels", relationshipsXml(parts));
    addPart("_rels/.rels", relationshipsXml({{"officeDocument", "xl/workbook.xml"}}));
    addPart("[Content_Types].xml",
            R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
            R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
            R"(<Default Extension="xml" ContentType="application/xml"/>)" +
                types + "</Types>");
    m_zip.finish();
}

} // namespace twstats
