#include "models/read/TextStream.h"

#include "models/base/Text.h"
#include "models/read/Limits.h"

#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>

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

QString likeliestEncoding(const QByteArray& sample)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), int32_t(sample.size()), &status);
    int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    QString best = "UTF-8";
    int32_t bestConfidence = 0;
    for (const std::string_view name : {"UTF-8", "Big5", "UTF-16LE", "UTF-16BE"}) {
        for (int32_t at = 0; at < count; ++at) {
            const int32_t confidence = ucsdet_getConfidence(matches[at], &status);
            if (name == ucsdet_getName(matches[at], &status) && confidence > bestConfidence) {
                best = toQString(name);
                bestConfidence = confidence;
            }
        }
    }
    return best;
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

/// Qt's "cp950" turns some everyday characters into private-use ones.
QString canonicalName(const QString& name)
{
    const QString plain = name.toLower().remove('-');
    if (plain == "utf8")
        return "UTF-8";
    return QStringList{"big5", "cp950", "ms950", "windows950"}.contains(plain) ? "Big5" : name;
}

} // namespace

TextStream::TextStream(QIODevice& device, const QString& encoding, Progress& progress)
    : m_device(device), m_progress(progress), m_encoding(encoding)
{
    if (m_encoding.isEmpty())
        m_encoding = declaredByXml(device.peek(200));
    if (m_encoding.isEmpty())
        m_encoding = likeliestEncoding(tellingSample(device, progress));
    m_encoding = canonicalName(m_encoding);
    m_decoder = QStringDecoder(qPrintable(m_encoding));
    if (!m_decoder.isValid())
        fail({.what = [name = m_encoding] { return Tr::tr("\"%1\" is not a known encoding.").arg(name); },
              .advice = [] { return Tr::tr("Try UTF-8, Big5 or UTF-16."); },
              .cause = Error::Cause::Encoding});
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
    if (m_encoding != "UTF-8") {
        const QString text = m_decoder(QByteArrayView(out.data() + start, count));
        const QByteArray utf8 = m_encoder(text);
        if (m_decoder.hasError() || m_encoder.hasError())
            failToDecode(m_line + QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n'));
        m_line += utf8.count('\n');
        out.replace(start, std::string::npos, viewOf(utf8));
    }
    return count > 0;
}

void TextStream::failToDecode(qint64 line) const
{
    fail({.what = [name = m_encoding] { return Tr::tr("The bytes here are not %1 text.").arg(name); },
          .advice = [] { return Tr::tr("If the file is a table, choose another encoding (--encoding)."); },
          .line = line,
          .cause = Error::Cause::Encoding});
}

} // namespace twstats
