#include "models/base/Match.h"
#include "models/read/formats/Archive.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/SheetGrid.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace twstats {
namespace {

/// For the parts of a workbook that say everything in attributes.
class ElementHandler : public XmlHandler {
public:
    using Visit = std::function<void(std::string_view, const XmlAttributes&)>;
    explicit ElementHandler(Visit visit) : m_visit(std::move(visit)) {}
    void open(std::string_view name, const XmlAttributes& attributes) override
    {
        text.clear();
        m_visit(name, attributes);
    }

private:
    Visit m_visit;
};

void visitElements(const Archive& archive, const QString& part, const ElementHandler::Visit& visit)
{
    ElementHandler handler(visit);
    if (archive.contains(part))
        parseXml(archive.open(part), handler);
}

/// Decodes the _x000A_ in which Excel writes what XML cannot hold. A carriage return is dropped, as XML itself does.
std::string unescaped(std::string text)
{
    if (!text.contains("_x"))
        return text;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    const QString escaped = toQString(text);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(escaped)) {
        plain += QStringView(escaped).sliced(copied, match.capturedStart() - copied);
        if (const char16_t unit = match.capturedView(1).toUShort(nullptr, 16); unit != u'\r' && unit != 0)
            plain += QChar(unit);
        copied = match.capturedEnd();
    }
    return plain.append(QStringView(escaped).sliced(copied)).toStdString();
}

/// The row and column of B3, from 0; -1 for one that the reference lacks.
std::pair<qint64, qint64> placeOf(std::string_view reference)
{
    constexpr size_t longest = 12;
    qint64 row = 0;
    qint64 column = 0;
    for (const char c : reference.substr(0, longest)) {
        if (isDigit(c))
            row = row * 10 + (c - '0');
        else if (c != '$')
            column = column * 26 + (c & 0x1F);
    }
    return {row - 1, column - 1};
}

/// Gathers the <t> elements of a rich text, less the phonetic guide.
class RichTextHandler : public XmlHandler {
public:
    void open(std::string_view name, const XmlAttributes& /*attributes*/) override
    {
        m_inPhonetic = m_inPhonetic || name == "rPh";
        text.clear();
    }
    void close(std::string_view name) override
    {
        if (name == "t" && !m_inPhonetic)
            m_value += text;
        m_inPhonetic = m_inPhonetic && name != "rPh";
        if (m_value.size() > limits::cellBytes)
            limits::refuse(limits::Limit::CellBytes);
    }

protected:
    std::string takeValue() { return unescaped(std::exchange(m_value, {})); }

private:
    std::string m_value;
    bool m_inPhonetic = false;
};

class StringsHandler : public RichTextHandler {
public:
    TextPool strings;

    void close(std::string_view name) override
    {
        RichTextHandler::close(name);
        if (name == "si")
            strings.add(takeValue());
    }
};

struct Workbook {
    TextPool strings;
    std::vector<CellFormat> formats;
    bool countsFrom1904 = false;
};

std::vector<CellFormat> readFormats(const Archive& archive)
{
    std::vector<CellFormat> formats;
    std::map<int, NumberFormat> numberFormats;
    std::vector<bool> boldFonts;
    std::string list;
    visitElements(archive, "xl/styles.xml", [&](std::string_view name, const XmlAttributes& attributes) {
        const int id = attributes.number("numFmtId", 0);
        if (isAnyOf(name, {"fonts", "fills", "cellStyleXfs", "cellXfs", "cellStyles", "dxfs"})) {
            list = name;
        } else if (name == "numFmt") {
            numberFormats.emplace(id, NumberFormat::from(id, attributes["formatCode"]));
        } else if (list == "fonts" && name == "font") {
            boldFonts.push_back(false);
        } else if (list == "fonts" && name == "b" && !boldFonts.empty()) {
            boldFonts.back() = attributes["val"].empty() || attributes.isTrue("val");
        } else if (list == "cellXfs" && name == "xf") {
            const auto font = size_t(attributes.number("fontId", 0));
            formats.push_back({numberFormats.try_emplace(id, NumberFormat::from(id, {})).first->second,
                               {.isBold = font < boldFonts.size() && boldFonts[font]}});
        } else if (list == "cellXfs" && name == "alignment" && !formats.empty()) {
            formats.back().align(attributes["horizontal"]);
            formats.back().style.indentByLevels(attributes.number("indent", 0));
        }
    });
    return formats;
}

class SheetHandler : public RichTextHandler {
public:
    explicit SheetHandler(const Workbook& workbook) : m_workbook(workbook)
    {
        grid.countsFrom1904 = workbook.countsFrom1904;
    }

    SheetGrid grid;

    void open(std::string_view name, const XmlAttributes& attributes) override
    {
        RichTextHandler::open(name, attributes);
        if (name == "c") {
            const qint64 column = placeOf(attributes["r"]).second;
            m_column = column >= 0 ? column : m_column + 1;
            m_type = attributes["t"];
            const auto style = size_t(attributes.number("s", 0));
            m_format = style < m_workbook.formats.size() ? &m_workbook.formats[style] : &m_plainFormat;
            m_awaitsResult = false;
            grid.put(m_row, m_column, {}, *m_format);
        } else if (name == "row") {
            const int number = attributes.number("r", 0);
            m_row = number > 0 ? number - 1 : m_row + 1;
            m_column = -1;
            if (attributes.isTrue("hidden") || attributes["ht"] == "0")
                grid.hideRows(m_row, 1);
        } else if (name == "f") {
            m_awaitsResult = true;
        } else if (name == "col" && (attributes.isTrue("hidden") || attributes["width"] == "0")) {
            const qint64 first = attributes.number("min", 1);
            grid.hideColumns(first - 1, attributes.number("max", 0) - first + 1);
        } else if (name == "mergeCell") {
            const std::string_view range = attributes["ref"];
            const auto [top, left] = placeOf(range.substr(0, range.find(':')));
            const auto [bottom, right] = placeOf(range.substr(range.find(':') + 1));
            grid.merge(top, left, bottom - top + 1, right - left + 1);
        }
    }

    void close(std::string_view name) override
    {
        RichTextHandler::close(name);
        if (name == "v" && (!text.empty() || m_type == "str")) {
            putValue();
            m_awaitsResult = false;
        } else if (name == "is") {
            putText(takeValue());
            m_awaitsResult = false;
        } else if (name == "c" && m_awaitsResult) {
            grid.putUncomputed(m_row, m_column);
        }
    }

private:
    void putText(std::string_view value) { grid.put(m_row, m_column, value, *m_format); }

    void putValue()
    {
        const std::optional<double> number = storedNumber(text);
        if (m_type == "s") {
            if (!(number && *number >= 0 && *number < m_workbook.strings.size()))
                failAsDamaged();
            putText(m_workbook.strings[uint32_t(*number)]);
        } else if (m_type == "b") {
            putText(text == "1" || text == "true" ? "TRUE" : "FALSE");
        } else if (number && (m_type.empty() || m_type == "n")) {
            grid.putNumber(m_row, m_column, *number, *m_format);
        } else if (m_type == "d") {
            grid.putDate(m_row, m_column, text, *m_format);
        } else {
            putText(unescaped(text));
        }
    }

    const Workbook& m_workbook;
    const CellFormat m_plainFormat;
    const CellFormat* m_format = &m_plainFormat;
    qint64 m_row = -1;
    qint64 m_column = -1;
    std::string m_type;
    bool m_awaitsResult = false;
};

} // namespace

std::vector<Sheet> xlsxSheets(const std::shared_ptr<Archive>& archive)
{
    const auto workbook = std::make_shared<Workbook>();
    workbook->formats = readFormats(*archive);

    std::map<std::string, QString, std::less<>> parts;
    visitElements(*archive, "xl/_rels/workbook.xml.rels", [&](std::string_view, const XmlAttributes& attributes) {
        const QString target = toQString(attributes["Target"]);
        const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
        if (attributes["Type"].ends_with("/worksheet")) {
            parts.emplace(attributes["Id"], part);
        } else if (attributes["Type"].ends_with("/sharedStrings") && archive->contains(part)) {
            StringsHandler handler;
            parseXml(archive->open(part), handler);
            workbook->strings = std::move(handler.strings);
        }
    });

    std::vector<Sheet> sheets;
    visitElements(*archive, "xl/workbook.xml", [&](std::string_view name, const XmlAttributes& attributes) {
        // Excel adds a second workbookPr, of a later namespace, that says nothing of dates.
        if (name == "workbookPr" && attributes.isTrue("date1904"))
            workbook->countsFrom1904 = true;
        const auto part = parts.find(attributes["id"]);
        if (name != "sheet" || part == parts.end())
            return;
        sheets.push_back({toQString(attributes["name"]),
                          [archive, workbook, path = part->second](ReadContext& context) {
                              SheetHandler handler(*workbook);
                              parseXml(archive->open(path), handler);
                              return std::move(handler.grid).take(context.report);
                          },
                          isAnyOf(attributes["state"], {"hidden", "veryHidden"})});
    });
    return sheets;
}

} // namespace twstats
