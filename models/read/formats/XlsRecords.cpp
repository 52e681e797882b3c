#include "models/read/formats/XlsRecords.h"

#include "models/read/formats/Archive.h"

namespace twstats::xls {
namespace {

constexpr size_t headerBytes = 4;

} // namespace

bool isBegin(Type type)
{
    return type == Type::Begin || type == Type::Begin2 || type == Type::Begin3 || type == Type::Begin4;
}

bool Records::next()
{
    if (m_rest.size() < headerBytes)
        return false;
    m_type = Type(qFromLittleEndian<quint16>(m_rest.data()));
    m_body = m_rest.substr(headerBytes, qFromLittleEndian<quint16>(m_rest.data() + 2));
    m_rest.remove_prefix(headerBytes + m_body.size());
    return true;
}

bool Records::isContinued() const
{
    return m_rest.size() >= headerBytes && Type(qFromLittleEndian<quint16>(m_rest.data())) == Type::Continue;
}

void Records::continueRecord()
{
    if (!isContinued())
        failAsDamaged();
    const Type type = m_type;
    next();
    m_type = type;
}

std::string_view Records::takeUpTo(size_t count)
{
    while (m_body.empty())
        continueRecord();
    const std::string_view taken = m_body.substr(0, count);
    m_body.remove_prefix(taken.size());
    return taken;
}

std::string Records::bytes(size_t count)
{
    std::string taken;
    while (taken.size() < count)
        taken += takeUpTo(count - taken.size());
    return taken;
}

void Records::skip(size_t count)
{
    while (count > 0)
        count -= takeUpTo(count).size();
}

std::string Records::unicodeText(size_t length)
{
    constexpr quint8 isWide = 1;
    constexpr quint8 hasPhonetics = 4;
    constexpr quint8 hasFontRuns = 8;
    if (length == 0 && atEndOfRecord())
        return {};
    auto flags = read<quint8>();
    size_t trailingBytes = (flags & hasFontRuns) != 0 ? size_t(read<quint16>()) * 4 : 0;
    trailingBytes += (flags & hasPhonetics) != 0 ? read<quint32>() : 0;
    QString text;
    while (size_t(text.size()) < length) {
        // Each part of a text that is split over records says anew how wide its characters are.
        if (m_body.empty())
            flags = read<quint8>();
        else
            text += (flags & isWide) != 0 ? QChar(read<quint16>()) : QChar(uint(read<quint8>()));
    }
    skip(trailingBytes);
    return text.toStdString();
}

} // namespace twstats::xls
