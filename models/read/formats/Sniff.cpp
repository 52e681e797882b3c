#include "models/read/formats/Sniff.h"

#include "models/base/Match.h"
#include "models/base/Text.h"

#include <QRegularExpression>

namespace twstats {
namespace {

/// The record that begins a sheet, in BIFF2, 3, 4 and later: its type, and a length of 4 to 20.
bool beginsXlsRecords(std::string_view bytes)
{
    using namespace std::string_view_literals;
    return startsWithAny(bytes, {"\x09\x00"sv, "\x09\x02", "\x09\x04", "\x09\x08"}) && bytes.size() > 8 &&
           bytes[2] >= 4 && bytes[2] <= 20 && bytes[3] == 0 && bytes[5] <= 6 && (bytes[6] == 0x10 || bytes[6] == 0x05);
}

bool isPcAxis(std::string_view head)
{
    static const QRegularExpression keyword(R"(^\s*[A-Z][-A-Z]+(\[[-\w]+\])?\s*=\s*("|\d+\s*;))");
    return containsAny(head, {"MATRIX", "AXIS-VERSION", "STUB", "SUBJECT-AREA"}) &&
           keyword.match(toQString(head)).hasMatch();
}

/// `start` is squeezed. What scripts export is often only a table, without the rest of a page.
bool isHtml(std::string_view start)
{
    // A record of XML may carry a piece of a page.
    const std::string_view markup = start.substr(0, start.find("<![cdata["));
    if (containsAny(markup, {"<!doctypehtml", "<html", "<script", "<tr><t", "<metahttp", "<metacharset"}) ||
        markup.starts_with("<style"))
        return true;
    // .NET names the records of its XML "Table" too.
    return !start.starts_with("<?xml") && containsAny(markup, {"<table"}) &&
           containsAny(markup, {"</td>", "</th>", "<td>", "<colgroup", "<colwidth"});
}

/// `start` is squeezed, and starts with a tag.
TextFormat markupFormatOf(std::string_view start)
{
    const auto has = [&](Words words) { return containsAny(start, words); };
    if (has({"<workbookxmlns", ":workbookxmlns", "<?mso-application"}) && !has({"<html"}))
        return has({"urn:schemas-microsoft-com:office:spreadsheet"}) ? TextFormat::SpreadsheetMl : TextFormat::Other;
    if (has({"<office:document"}))
        return has({"<office:documentxmlns", "<office:documentoffice:"}) ? TextFormat::FlatOds : TextFormat::Other;
    if (isHtml(start))
        return TextFormat::Html;
    if (has({"<svg"}))
        return TextFormat::Other;
    const bool isXml = startsWithAny(start, {"<?xml", "<!"}) || (has({"</", "/>"}) && has({"><"}));
    return isXml ? TextFormat::Xml : TextFormat::Delimited;
}

} // namespace

Container containerOf(std::string_view firstBytes)
{
    if (firstBytes.starts_with("PK\x03\x04"))
        return Container::Zip;
    if (firstBytes.starts_with("\xD0\xCF\x11\xE0"))
        return Container::CompoundFile;
    if (beginsXlsRecords(firstBytes))
        return Container::XlsRecords;
    if (startsWithAny(firstBytes, {"%PDF", "\x89PNG", "\xFF\xD8\xFF", "GIF8", "Rar!\x1A", "7z\xBC\xAF", "\x1F\x8B"}))
        return Container::Other;
    static const QRegularExpression mimeHeader(
        R"(^(\xEF\xBB\xBF)?\s*([-\w]+:.*\n([ \t].*\n)*)*?Content-Type: *multipart/)",
        QRegularExpression::CaseInsensitiveOption);
    const bool isMime =
        mimeHeader.match(QString::fromLatin1(firstBytes.data(), qsizetype(firstBytes.size()))).hasMatch();
    return isMime ? Container::WebArchive : Container::Text;
}

TextFormat textFormatOf(std::string_view head)
{
    constexpr size_t tellingBytes = 4096;
    head = head.substr(0, tellingBytes);
    if (size_t(std::ranges::count_if(head, [](char c) { return uchar(c) < '\t'; })) * 8 > head.size())
        return TextFormat::Other;
    const std::string start = squeezed(head);
    if (start.starts_with('<'))
        return markupFormatOf(start);
    // A title may stand before the first tag, but a line of delimited text may not.
    if (const size_t tag = head.find('<');
        tag < head.find_first_of(",;|\t\"\n") && isHtml(start) && containsAny(start, {"<table"}))
        return TextFormat::Html;
    if (startsWithAny(start, {"[{", "[[", "[]", "[\"", "{\"", "{}"}) ||
        (startsWithAny(start, {"//", "/*", "[//", "[/*", "{//", "{/*"}) && containsAny(start, {"\":"})))
        return TextFormat::Json;
    return isPcAxis(head) ? TextFormat::PcAxis : TextFormat::Delimited;
}

} // namespace twstats
