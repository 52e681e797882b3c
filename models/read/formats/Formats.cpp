#include "models/read/formats/Formats.h"

#include "models/read/formats/Archive.h"
#include "models/read/formats/CompoundFile.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/SheetChoice.h"
#include "models/read/formats/Sniff.h"

#include <QBuffer>
#include <QFileInfo>

namespace twstats {
namespace {

using Device = std::shared_ptr<QIODevice>;

enum class Place { Alone, InArchive };

[[noreturn]] void failAsNoTable()
{
    fail({[] { return Tr::tr("It is not a table in a format that can be read."); },
          [] { return Tr::tr("Use CSV, text, XML, JSON, HTML, PC-Axis, XLSX, ODS, XLS, or a ZIP of these."); }});
}

std::vector<Sheet> unlessWebPage(std::vector<Sheet> tables)
{
    if (tables.empty())
        fail({[] { return Tr::tr("It is a web page, not a data file."); },
              [] { return Tr::tr("Download the file that the page links to, or copy the table and paste it."); }});
    return tables;
}

Device inMemory(const QByteArray& bytes)
{
    auto buffer = std::make_shared<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

TextStream textOf(QIODevice& device, const QString& encoding, Progress& progress)
{
    device.seek(0);
    TextStream text(device, encoding, progress);
    // The fence around text that was copied from a page.
    if (text.head().starts_with("```"))
        text.skipLine();
    return text;
}

std::vector<Sheet> sheetsInText(const Device& device, TextStream& text, ReadContext& context)
{
    const auto streamed = [&](Grid (*read)(TextStream&, ReadContext&)) {
        return std::vector<Sheet>{{{}, [=, encoding = text.encoding()](ReadContext& sheetContext) {
                                       TextStream fromStart = textOf(*device, encoding, sheetContext.progress);
                                       return read(fromStart, sheetContext);
                                   }}};
    };
    switch (textFormatOf(text.head())) {
    case TextFormat::Delimited:
        return streamed(readDelimited);
    case TextFormat::Xml:
        return streamed(readXml);
    case TextFormat::PcAxis:
        return streamed(readPcAxis);
    case TextFormat::Json:
        return jsonSheets(text, context.progress);
    case TextFormat::Html:
        return unlessWebPage(htmlSheets(text.readAllChecked(), nullptr, context.progress));
    case TextFormat::SpreadsheetMl:
        return spreadsheetMlSheets(text);
    case TextFormat::FlatOds:
        return flatOdsSheets(text);
    case TextFormat::Other:
        break;
    }
    return {};
}

std::vector<Sheet> textSheets(const Device& device, ReadContext& context)
{
    TextStream text = textOf(*device, context.options.encoding, context.progress);
    std::vector<Sheet> sheets = sheetsInText(device, text, context);
    for (Sheet& sheet : sheets)
        sheet.read = [read = std::move(sheet.read), encoding = text.encoding()](ReadContext& sheetContext) {
            sheetContext.report.encoding = encoding;
            return read(sheetContext);
        };
    return sheets;
}

std::vector<Sheet> compoundFileSheets(const QByteArray& bytes, const ReadOptions& options)
{
    const CompoundFile file(bytes);
    for (const char* name : {"Workbook", "Book"}) {
        if (file.contains(name))
            return xlsSheets(file.stream(name), options);
    }
    // An XLSX with a password is kept in a compound file.
    if (file.contains("EncryptionInfo"))
        failAsDamaged();
    return {};
}

std::vector<Sheet> sheetsOf(const Device& device, ReadContext& context, Place place);

/// A text file is unpacked only when it is read, so it counts as one sheet even if it holds several tables.
Sheet packedText(const std::shared_ptr<Archive>& archive, qsizetype place)
{
    return {archive->names()[place], [archive, place](ReadContext& context) {
                const std::vector<Sheet> tables = sheetsOf(inMemory(archive->unpack(place)), context, Place::InArchive);
                if (tables.empty())
                    failAsNoTable();
                if (tables.size() > 1)
                    context.report.warnings.emplace_back([count = tables.size()] {
                        return Tr::tr("This is the first of %1 tables in the file. Unpack it to choose another.")
                            .arg(count);
                    });
                return tables.front().read(context);
            }};
}

std::vector<Sheet> archiveSheets(const std::shared_ptr<Archive>& archive, ReadContext& context)
{
    static const QStringList workbooks{"xlsx", "xlsm", "ods", "xls"};
    static const QStringList texts{"csv", "dat", "tsv", "txt", "xml", "json", "jsonl", "ndjson", ""};
    // Pages often only describe the data, so they come last.
    static const QStringList others{"px", "fods", "htm", "html", "mht", "mhtml"};
    std::vector<Sheet> sheets;
    std::vector<Sheet> last;
    for (qsizetype place = 0; place < archive->names().size(); ++place) {
        const QString& name = archive->names()[place];
        const QFileInfo file(name);
        const QString suffix = file.suffix().toLower();
        if (file.fileName().startsWith('.') || file.fileName().startsWith("~$"))
            continue;
        if (texts.contains(suffix)) {
            sheets.push_back(packedText(archive, place));
        } else if (others.contains(suffix)) {
            last.push_back(packedText(archive, place));
        } else if (workbooks.contains(suffix)) {
            const auto open = [&] { return sheetsOf(inMemory(archive->unpack(place)), context, Place::InArchive); };
            Result<std::vector<Sheet>> inner = attempt([&] { return concerning(name, open); });
            context.progress.check();
            // One bad file does not keep the others from opening.
            if (!inner) {
                sheets.push_back({name, [error = inner.error()](ReadContext&) -> Grid { fail(error); }});
                continue;
            }
            for (Sheet& sheet : *inner)
                sheets.push_back(
                    {sheet.name.isEmpty() ? name : name + " › " + sheet.name, std::move(sheet.read), sheet.isHidden});
        }
    }
    std::ranges::move(last, std::back_inserter(sheets));
    return sheets;
}

std::vector<Sheet> zipSheets(const QByteArray& bytes, ReadContext& context, Place place)
{
    const auto archive = std::make_shared<Archive>(bytes, context.progress);
    if (archive->contains("xl/workbook.xml"))
        return xlsxSheets(archive);
    if (archive->contains("content.xml") && archive->contains("mimetype"))
        return odsSheets(*archive);
    const bool isOtherDocument = archive->contains("[Content_Types].xml");
    return place == Place::InArchive || isOtherDocument ? std::vector<Sheet>() : archiveSheets(archive, context);
}

std::vector<Sheet> sheetsOf(const Device& device, ReadContext& context, Place place)
{
    constexpr qint64 tellingBytes = 2048;
    switch (containerOf(viewOf(device->peek(tellingBytes)))) {
    case Container::Zip:
        return zipSheets(device->readAll(), context, place);
    case Container::CompoundFile:
        return compoundFileSheets(device->readAll(), context.options);
    case Container::XlsRecords:
        return xlsSheets(device->readAll(), context.options);
    case Container::WebArchive:
        return unlessWebPage(webArchiveSheets(device->readAll(), context));
    case Container::Text:
        return textSheets(device, context);
    case Container::Other:
        break;
    }
    return {};
}

} // namespace

Document::Document(QIODevice& device, ReadContext& context)
{
    if (device.size() > limits::fileBytes)
        limits::refuse(limits::Limit::FileBytes);
    const Device borrowed(&device, [](QIODevice*) {});
    m_sheets = sheetsOf(borrowed, context, Place::Alone);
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
    context.report = {};
    context.report.sheet = wanted;
    Grid grid = wanted > 0 ? read(size_t(wanted - 1), context) : readLikeliestSheet(*this, context);
    for (const Sheet& sheet : m_sheets)
        context.report.sheets << sheet.name;
    return grid;
}

Grid readGrid(QIODevice& device, ReadContext& context)
{
    return Document(device, context).readChosen(context);
}

} // namespace twstats
