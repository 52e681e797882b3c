#include "models/read/formats/HtmlBlocks.h"
#include "models/read/formats/Readers.h"

#include <QBuffer>
#include <QRegularExpression>

// MHTML: a page and the files that it uses, as the parts of a MIME message (RFC 2557).
namespace twstats {
namespace {

struct Part {
    QString headers;
    QByteArray body;

    explicit Part(const QByteArray& bytes)
    {
        const qsizetype end = bytes.indexOf("\n\n");
        headers = QString::fromLatin1(bytes.left(end));
        body = end < 0 ? QByteArray() : bytes.mid(end + 2);
    }

    /// A header's value, or a parameter's, by what leads up to it.
    QString valueAfter(const QString& lead) const
    {
        const QRegularExpression pattern(lead + R"re(\s*(?|"([^"]*)"|([^;\s]+)))re",
                                         QRegularExpression::CaseInsensitiveOption);
        return pattern.match(headers).captured(1);
    }

    QByteArray decodedBody() const
    {
        const QString transfer = valueAfter("Content-Transfer-Encoding:").toLower();
        if (transfer == "quoted-printable")
            return QByteArray::fromPercentEncoding(QByteArray(body).replace("=\n", ""), '=');
        return transfer == "base64" ? QByteArray::fromBase64(body) : body;
    }

    std::string text(ReadContext& context) const
    {
        QByteArray bytes = decodedBody();
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return TextStream(buffer, context.options.encoding, context.progress).readAllChecked();
    }
};

std::vector<Part> partsOf(QByteArray message)
{
    message.replace("\r\n", "\n");
    const QByteArray boundary = "\n--" + Part(message.left(4096)).valueAfter("boundary=").toLatin1();
    std::vector<Part> parts;
    for (qsizetype at = message.indexOf(boundary); at >= 0;) {
        const qsizetype start = at + boundary.size();
        if (message.mid(start, 2) == "--")
            return parts;
        if (parts.size() == limits::archiveEntries)
            limits::refuse(limits::Limit::ArchiveEntries);
        at = message.indexOf(boundary, start);
        parts.emplace_back(message.mid(start, at < 0 ? -1 : at - start));
    }
    fail({[] { return Tr::tr("The web archive stops before it is complete."); },
          [] { return Tr::tr("The file may be cut off: download or save it again."); }});
}

QString fileNameOf(const QString& address)
{
    return address.section('/', -1);
}

/// Excel lists its sheets in a comment on the first page. The names are by the name of each sheet's file.
void addSheetNames(const std::string& page, const Progress& progress, QHash<QString, QString>& names)
{
    static const QRegularExpression entry(R"re(<x:Name>([^<]*)</x:Name>\s*<x:WorksheetSource\s+HRef="([^"]*)")re");
    for (const QRegularExpressionMatch& match : entry.globalMatch(toQString(page))) {
        const std::vector<HtmlBlock> name = blocksOf(match.captured(1).toStdString(), nullptr, progress);
        if (!name.empty())
            names.insert(fileNameOf(match.captured(2)), toQString(name.front().cells.front().text));
    }
}

} // namespace

std::vector<Sheet> webArchiveSheets(const QByteArray& bytes, ReadContext& context)
{
    const std::vector<Part> parts = partsOf(bytes);
    const auto isOfType = [](const Part& part, const char* type) {
        return part.valueAfter("Content-Type:").toLower() == type;
    };
    StyleSheet styles;
    for (const Part& part : parts) {
        // Fonts' names are the only text in a style sheet, and too little to tell an encoding by.
        if (isOfType(part, "text/css"))
            styles.add(viewOf(part.decodedBody()));
    }
    QHash<QString, QString> names;
    std::vector<Sheet> sheets;
    for (const Part& part : parts) {
        const QString file = fileNameOf(part.valueAfter("Content-Location:"));
        if (!isOfType(part, "text/html") || file == "tabstrip.htm")
            continue;
        const std::string page = part.text(context);
        if (names.isEmpty())
            addSheetNames(page, context.progress, names);
        for (Sheet& sheet : htmlSheets(page, &styles, context.progress)) {
            if (sheet.name.isEmpty())
                sheet.name = names.value(file, QString::number(sheets.size() + 1));
            sheets.push_back(std::move(sheet));
        }
    }
    return sheets;
}

} // namespace twstats
