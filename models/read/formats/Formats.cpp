#include "models/read/formats/Formats.h"

#include "models/base/Match.h"
#include "models/read/formats/Archive.h"
#include "models/read/formats/Readers.h"

#include <QBuffer>
#include <QFileInfo>

#include <algorithm>

namespace twstats {
namespace {

constexpr QByteArrayView zipSignature = "PK\x03\x04";
constexpr QByteArrayView xlsSignature = "\xD0\xCF\x11\xE0";

[[noreturn]] void failAsNoTable()
{
    fail({[] { return Tr::tr("It is not a table in a format that can be read."); },
          [] { return Tr::tr("Use CSV, text, XML, JSON, XLSX, ODS, XLS, or a ZIP of these."); }});
}

Grid readText(QIODevice& device, ReadContext& context)
{
    if (const QByteArray start = device.peek(4);
        start == "%PDF" || start == "\x89PNG" || start.startsWith("\xFF\xD8\xFF"))
        failAsNoTable();
    TextStream text(device, context.options.encoding, context.progress);
    context.report.encoding = text.encoding();
    if (text.head().starts_with("```"))
        text.skipLine();

    const std::string_view head = text.head().substr(0, 4096);
    if (size_t(std::ranges::count_if(head, [](char c) { return uchar(c) < '\t'; })) * 8 > head.size())
        failAsNoTable();
    const std::string start = squeezed(head);
    const auto has = [&](std::string_view word) { return start.find(word) != std::string::npos; };

    if (start.starts_with('<') &&
        (has("<!doctypehtml") || has("<html") || has("<script") || has("<tr><t") || has("<metahttp")))
        fail({[] { return Tr::tr("It is a web page, not a data file."); },
              [] { return Tr::tr("Download the file that the page links to, or copy the table and paste it."); }});
    if (start.starts_with('<') && (has("<workbookxmlns") || has("<office:document") || has("<svg")))
        failAsNoTable();
    if (startsWithAny(start, {"<?xml", "<!"}) || (start.starts_with('<') && (has("</") || has("/>")) && has("><")))
        return readXml(text, context);
    if (startsWithAny(start, {"[{", "[[", "[]", "[\"", "{\"", "{}"}) ||
        (startsWithAny(start, {"//", "/*"}) && has("{\"")))
        return readJson(text, context);
    return readDelimited(text, context);
}

Grid readTextInMemory(QByteArray bytes, ReadContext& context)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readText(buffer, context);
}

std::vector<Sheet> sheetsOf(const QByteArray& bytes, Progress& progress, bool isInsideArchive);

std::vector<Sheet> archiveSheets(const std::shared_ptr<Archive>& archive, Progress& progress)
{
    std::vector<Sheet> sheets;
    for (const QString& name : archive->names()) {
        const QFileInfo file(name);
        const QString suffix = file.suffix().toLower();
        if (file.fileName().startsWith('.'))
            continue;
        if (QStringList{"xlsx", "xlsm", "ods", "xls"}.contains(suffix)) {
            const QByteArray bytes = archive->unpack(name);
            // Servers also put these endings on text.
            if (!bytes.startsWith(zipSignature) && !bytes.startsWith(xlsSignature)) {
                sheets.push_back({name, [bytes](ReadContext& context) { return readTextInMemory(bytes, context); }});
                continue;
            }
            for (Sheet& sheet : concerning(name, [&] { return sheetsOf(bytes, progress, true); }))
                sheets.push_back({name + " › " + sheet.name, std::move(sheet.read)});
        } else if (QStringList{"csv", "dat", "tsv", "txt", "xml", "json", "jsonl", "ndjson", ""}.contains(suffix)) {
            sheets.push_back({name, [archive, name](ReadContext& context) {
                                  return readTextInMemory(archive->unpack(name), context);
                              }});
        }
    }
    return sheets;
}

std::vector<Sheet> sheetsOf(const QByteArray& bytes, Progress& progress, bool isInsideArchive)
{
    if (bytes.startsWith(xlsSignature))
        return xlsSheets(bytes);
    const auto archive = std::make_shared<Archive>(bytes, progress);
    if (archive->names().contains("xl/workbook.xml"))
        return xlsxSheets(archive);
    if (archive->names().contains("content.xml") && archive->names().contains("mimetype"))
        return odsSheets(archive);
    const bool isOtherDocument = archive->names().contains("[Content_Types].xml");
    return isInsideArchive || isOtherDocument ? std::vector<Sheet>() : archiveSheets(archive, progress);
}

/// Agencies pack a list of the files and a list of the columns beside the data.
bool describesOtherFiles(const QString& name)
{
    const QString file = QFileInfo(name).fileName().toLower();
    return file.startsWith("manifest") || file.contains("schema") || file.startsWith("readme");
}

/// A sheet of notes has one column or no figures.
bool holdsFigures(const Grid& grid)
{
    const auto hasFigures = [](const RawColumn& column) { return std::ranges::any_of(column.cells, decimal::is); };
    return grid.columns.size() > 1 && (grid.rowCount > 20 || std::ranges::any_of(grid.columns, hasFigures));
}

} // namespace

Document::Document(QIODevice& device, ReadContext& context)
{
    if (device.size() > limits::fileBytes)
        limits::refuse(limits::Limit::FileBytes);
    if (const QByteArray start = device.peek(4); start == zipSignature || start == xlsSignature)
        m_sheets = sheetsOf(device.readAll(), context.progress, false);
    else
        m_sheets.push_back({{}, [&device](ReadContext& sheetContext) {
                                device.seek(0);
                                return readText(device, sheetContext);
                            }});
    if (m_sheets.empty())
        failAsNoTable();
}

Grid Document::read(size_t index, ReadContext& context) const
{
    Grid grid = m_sheets.at(index).read(context);
    grid.finish();
    return grid;
}

Grid Document::readChosen(ReadContext& context) const
{
    if (m_sheets.size() == 1 && m_sheets.front().name.isEmpty())
        return read(0, context);
    const int wanted = context.options.sheet;
    const int count = int(m_sheets.size());
    if (wanted > count)
        fail({[=] { return Tr::tr("There is no sheet %1: it has %2.").arg(wanted).arg(count); }});

    std::optional<std::pair<Grid, ReadReport>> chosen;
    for (int number = std::max(wanted, 1); number <= (wanted > 0 ? wanted : count); ++number) {
        const Sheet& sheet = m_sheets[size_t(number - 1)];
        ReadReport report;
        ReadContext sheetContext{context.options, report, context.progress};
        Grid grid = read(size_t(number - 1), sheetContext);
        report.sheet = number;
        const bool isTable = holdsFigures(grid) && !describesOtherFiles(sheet.name);
        if (isTable || !chosen || grid.columns.size() > chosen->first.columns.size())
            chosen.emplace(std::move(grid), std::move(report));
        if (isTable)
            break;
    }
    context.report = std::move(chosen->second);
    for (const Sheet& sheet : m_sheets)
        context.report.sheets << sheet.name;
    return std::move(chosen->first);
}

Grid readGrid(QIODevice& device, ReadContext& context)
{
    return Document(device, context).readChosen(context);
}

} // namespace twstats
