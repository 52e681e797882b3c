#include "models/read/TextStream.h"

#include "models/base/Text.h"
#include "models/read/Limits.h"

#include <algorithm>

namespace twstats {
namespace {

constexpr qint64 headBytes = qint64(128) * 1024;
constexpr qint64 blockBytes = qint64(256) * 1024;

/// The first stretch of the file that is not ASCII, which reads alike in UTF-8 and Big5 and so tells nothing.
QByteArray tellingSample(QIODevice& device, const Progress& progress)
{
    constexpr qint64 sampleBytes = 8192;
    qint64 start = 0;
    for (QByteArray block; !(block = device.read(headBytes)).isEmpty(); progress.check()) {
        const auto isTelling = [](char c) { return static_cast<signed char>(c) <= 0; };
        uchar telling = 0;
        for (const char c : std::as_const(block)) // A loop with no exit is vectorised.
            telling |= uchar(isTelling(c));
        if (telling != 0) {
            const qint64 at = device.pos() - block.size() + (std::ranges::find_if(block, isTelling) - block.begin());
            start = std::max<qint64>(0, at - 64) & ~1;
            break;
        }
    }
    device.seek(start);
    QByteArray sample = device.read(sampleBytes);
    device.seek(0);
    return sample;
}

QString declaredByXml(const QByteArray& start)
{
    const QByteArray declaration = start.left(start.indexOf("?>")).replace('\'', '"').replace(' ', "");
    const qsizetype at = declaration.indexOf("encoding=\"");
    if (!declaration.startsWith("<?xml") || at < 0)
        return {};
    const QString name = declaration.mid(at).split('"').value(1);
    // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
    return name.startsWith("UTF-16", Qt::CaseInsensitive) ? QString() : name;
}

QString encodingOf(QIODevice& device, const QString& chosen, const Progress& progress)
{
    // Without a byte order mark ICU takes UTF-16 for big-endian, which no Windows program writes.
    if (QString(chosen).remove('-').compare("UTF16", Qt::CaseInsensitive) == 0)
        return device.peek(2) == "\xFE\xFF" ? "UTF-16BE" : "UTF-16LE";
    if (!chosen.isEmpty())
        return chosen;
    if (QString declared = declaredByXml(device.peek(200)); !declared.isEmpty())
        return declared;
    if (const std::optional<QString> detected = detectEncoding(viewOf(tellingSample(device, progress))))
        return *detected;
    fail({.what = [] { return Tr::tr("The text does not seem to be in UTF-8, Big5 or UTF-16."); },
          .advice = [] { return Tr::tr("Choose its encoding (--encoding), such as Big5, GBK or windows-1252."); },
          .cause = Error::Cause::Encoding});
}

} // namespace

TextStream::TextStream(QIODevice& device, const QString& encoding, Progress& progress)
    : m_device(device), m_progress(progress), m_decoder(encodingOf(device, encoding, progress))
{
    readFromDevice(m_head, headBytes);
    if (constexpr std::string_view mark = "\uFEFF"; m_head.starts_with(mark))
        m_head.erase(0, mark.size());
}

void TextStream::skipLine()
{
    m_head.erase(0, m_head.find_first_of("\r\n"));
}

bool TextStream::read(std::string& out)
{
    if (m_head.empty())
        return readFromDevice(out, blockBytes);
    out += std::exchange(m_head, {});
    return true;
}

bool TextStream::readFromDevice(std::string& out, qint64 bytes)
{
    m_progress.check();
    m_progress.report(m_device.pos(), m_device.size());
    if (m_device.pos() > limits::fileBytes)
        limits::refuse(limits::Limit::FileBytes);

    const size_t start = out.size();
    out.resize(start + size_t(bytes));
    const qint64 count = m_device.read(&out[start], bytes);
    if (count < 0)
        fail({[reason = m_device.errorString()] { return Tr::tr("It could not be read (%1).").arg(reason); }});
    out.resize(start + size_t(count));
    if (encoding() != "UTF-8") {
        m_bytes.assign(out, start);
        out.resize(start);
        const bool isValid = m_decoder.append(m_bytes, out);
        m_line += QByteArrayView(out.data() + start, qsizetype(out.size() - start)).count('\n');
        if (!isValid)
            m_decoder.failToDecode(m_line);
    }
    return count > 0;
}

std::string TextStream::readAll()
{
    std::string text;
    text.reserve(size_t(fileSize() + blockBytes));
    while (read(text)) {
    }
    return text;
}

std::string TextStream::readAllChecked()
{
    std::string text = readAll();
    requireUtf8(text);
    return text;
}

void TextStream::requireUtf8(std::string_view text) const
{
    const auto isUtf8 = [](std::string_view part) {
        return QByteArrayView(part.data(), qsizetype(part.size())).isValidUtf8();
    };
    if (isUtf8(text))
        return;
    qint64 line = 1;
    for (size_t end = text.find('\n'); end != std::string_view::npos && isUtf8(text.substr(0, end)); ++line) {
        text.remove_prefix(end + 1);
        end = text.find('\n');
    }
    m_decoder.failToDecode(line);
}

} // namespace twstats
