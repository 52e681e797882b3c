#include "models/read/formats/Archive.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/SheetGrid.h"

#include <QDir>

#include <charconv>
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
    if (archive.names().contains(part))
        parseXml(archive.open(part), handler);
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
    std::string takeValue()
    {
        constexpr std::string_view carriageReturn = "_x000D_";
        for (size_t at = 0; (at = m_value.find(carriageReturn, at)) != std::string::npos;)
            m_value.erase(at, carriageReturn.size());
        return std::exchange(m_value, {});
    }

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
    std::vector<NumberFormat> styles;
    bool countsFrom1904 = false;
};

std::vector<NumberFormat> readStyles(const Archive& archive)
{
    std::vector<NumberFormat> styles;
    std::map<int, std::string> codes;
    bool inCellStyles = false;
    visitElements(archive, "xl/styles.xml", [&](std::string_view name, const XmlAttributes& attributes) {
        const int id = attributes.number("numFmtId", 0);
        if (name == "numFmt")
            codes.emplace(id, attributes["formatCode"]);
        else if (name == "cellXfs" || name == "cellStyleXfs")
            inCellStyles = name == "cellXfs";
        else if (name == "xf" && inCellStyles)
            styles.push_back(NumberFormat::from(id, codes[id]));
    });
    return styles;
}

class SheetHandler : public RichTextHandler {
public:
    explicit SheetHandler(const Workbook& workbook) : m_workbook(workbook) {}

    SheetGrid grid;

    void open(std::string_view name, const XmlAttributes& attributes) override
    {
        RichTextHandler::open(name, attributes);
        if (name == "row") {
            const int number = attributes.number("r", 0);
            m_row = number > 0 ? number - 1 : m_row + 1;
            m_column = -1;
        } else if (name == "c") {
            qint64 column = 0;
            for (const char letter : attributes["r"].substr(0, 4))
                column = isDigit(letter) ? column : column * 26 + (letter - 'A' + 1);
            m_column = column > 0 ? column - 1 : m_column + 1;
            m_type = attributes["t"];
            m_style = size_t(attributes.number("s", 0));
            m_awaitsResult = false;
        } else if (name == "f") {
            m_awaitsResult = true;
        }
    }

    void close(std::string_view name) override
    {
        RichTextHandler::close(name);
        if (name == "v" && (!text.empty() || m_type == "str")) {
            putValue();
            m_awaitsResult = false;
        } else if (name == "is") {
            grid.put(m_row, m_column, takeValue());
            m_awaitsResult = false;
        } else if (name == "c" && m_awaitsResult) {
            grid.putUncomputed(m_row, m_column);
        }
    }

private:
    void putValue()
    {
        double number = 0;
        const bool isNumber = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
        if (m_type == "s") {
            if (!(isNumber && number >= 0 && number < m_workbook.strings.size()))
                failAsDamaged();
            grid.put(m_row, m_column, m_workbook.strings[uint32_t(number)]);
        } else if (m_type == "b") {
            grid.put(m_row, m_column, number != 0 ? "TRUE" : "FALSE");
        } else if (isNumber && (m_type.empty() || m_type == "n")) {
            const NumberFormat format =
                m_style < m_workbook.styles.size() ? m_workbook.styles[m_style] : NumberFormat();
            grid.put(m_row, m_column, format.spell(number, m_workbook.countsFrom1904));
        } else {
            grid.put(m_row, m_column, text);
        }
    }

    const Workbook& m_workbook;
    qint64 m_row = -1;
    qint64 m_column = -1;
    std::string m_type;
    size_t m_style = 0;
    bool m_awaitsResult = false;
};

} // namespace

std::vector<Sheet> xlsxSheets(const std::shared_ptr<Archive>& archive)
{
    const auto workbook = std::make_shared<Workbook>();
    workbook->styles = readStyles(*archive);

    std::map<std::string, QString, std::less<>> parts;
    visitElements(*archive, "xl/_rels/workbook.xml.rels", [&](std::string_view, const XmlAttributes& attributes) {
        const QString target = toQString(attributes["Target"]);
        const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
        if (attributes["Type"].ends_with("/worksheet")) {
            parts.emplace(attributes["Id"], part);
        } else if (attributes["Type"].ends_with("/sharedStrings") && archive->names().contains(part)) {
            StringsHandler handler;
            parseXml(archive->open(part), handler);
            workbook->strings = std::move(handler.strings);
        }
    });

    std::vector<Sheet> sheets;
    visitElements(*archive, "xl/workbook.xml", [&](std::string_view name, const XmlAttributes& attributes) {
        if (name == "workbookPr")
            workbook->countsFrom1904 = attributes["date1904"] == "1" || attributes["date1904"] == "true";
        const auto part = parts.find(attributes["id"]);
        if (name != "sheet" || part == parts.end())
            return;
        sheets.push_back(
            {toQString(attributes["name"]), [archive, workbook, path = part->second](ReadContext& context) {
                 SheetHandler handler(*workbook);
                 parseXml(archive->open(path), handler);
                 return handler.grid.take(context.report);
             }});
    });
    return sheets;
}

} // namespace twstats
