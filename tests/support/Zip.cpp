#include "tests/support/Zip.h"

#include <QByteArrayList>
#include <archive.h>
#include <archive_entry.h>

namespace twstats::test {

QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& files)
{
    QByteArray bytes;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_zip_set_compression_store(zip);
    // libarchive would flag a name as UTF-8, which Windows does not, so such names are put in afterwards.
    QByteArrayList placeholders;
    archive_write_open(
        zip, &bytes, nullptr,
        [](archive*, void* out, const void* data, size_t size) {
            static_cast<QByteArray*>(out)->append(static_cast<const char*>(data), qsizetype(size));
            return la_ssize_t(size);
        },
        nullptr);
    for (const auto& [name, content] : files) {
        placeholders << ("~file" + QByteArray::number(placeholders.size())).leftJustified(name.size(), '~');
        const bool isAscii = std::ranges::all_of(name, [](char c) { return uchar(c) < 0x80; });
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, (isAscii ? name : placeholders.back()).constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, content.constData(), size_t(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    for (size_t index = 0; index < files.size(); ++index) {
        if (placeholders[qsizetype(index)].size() == files[index].first.size())
            bytes.replace(placeholders[qsizetype(index)], files[index].first);
    }
    return bytes;
}

QByteArray xlsxFrom(const XlsxParts& parts)
{
    std::vector<std::pair<QByteArray, QByteArray>> files;
    QByteArray list;
    QByteArray links = R"(<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>)";
    for (const QByteArray& sheet : parts.sheets) {
        const QByteArray name = "sheet" + QByteArray::number(files.size() + 1);
        const char* state = files.size() + 1 == parts.hiddenSheet ? "hidden" : "visible";
        list += "<sheet name='" + name + "' state='" + state + "' r:id='" + name + "'/>";
        links += "<Relationship Id='" + name + "' Type='x/worksheet' Target='" + name + ".xml'/>";
        files.emplace_back("xl/" + name + ".xml", "<worksheet>" + sheet + "</worksheet>");
    }
    files.emplace_back("xl/workbook.xml", "<workbook>" + parts.properties + "<sheets>" + list + "</sheets>" +
                                              parts.extensions + "</workbook>");
    files.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    files.emplace_back("xl/sharedStrings.xml", "<sst>" + parts.sharedStrings + "</sst>");
    files.emplace_back("xl/styles.xml", "<styleSheet>" + parts.styles + "</styleSheet>");
    return zipOf(files);
}

QByteArray xlsxOf(const QByteArrayList& sheets, const QByteArray& sharedStrings)
{
    XlsxParts parts{{},
                    sharedStrings,
                    "<numFmt numFmtId='170' formatCode='0000'/><cellXfs><xf numFmtId='0'/>"
                    "<xf numFmtId='14'/><xf numFmtId='10'/><xf numFmtId='170'/></cellXfs>"};
    for (const QByteArray& sheet : sheets)
        parts.sheets << "<sheetData>" + sheet + "</sheetData>";
    return xlsxFrom(parts);
}

QByteArray odsOf(const QByteArray& rows)
{
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", "<document><table name='one'>" + rows + "</table></document>"}});
}

} // namespace twstats::test
