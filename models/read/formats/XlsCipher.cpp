#include "models/read/formats/XlsCipher.h"

#include "models/base/Text.h"
#include "models/read/formats/Archive.h"
#include "models/read/formats/XlsRecords.h"

#include <QCryptographicHash>
#include <QStringEncoder>

#include <numeric>

// The two RC4 schemes of [MS-OFFCRYPTO], sections 2.3.5 and 2.3.6.
namespace twstats::xls {
namespace {

constexpr qsizetype blockBytes = 1024;
constexpr qsizetype shortKeyBytes = 5;

struct Cipher {
    QCryptographicHash::Algorithm algorithm = QCryptographicHash::Md5;
    QByteArray secret;
    qsizetype keyBytes = 16;

    QByteArray hash(const QByteArray& bytes) const { return QCryptographicHash::hash(bytes, algorithm); }

    /// Each block of the stream has a key of its own.
    QByteArray keyStream(quint32 block) const
    {
        QByteArray number(4, '\0');
        qToLittleEndian(block, number.data());
        QByteArray key = hash(secret + number).left(keyBytes);
        if (keyBytes == shortKeyBytes)
            key = key.leftJustified(16, '\0');
        std::array<quint8, 256> state{};
        std::iota(state.begin(), state.end(), 0);
        for (size_t i = 0, j = 0; i < state.size(); ++i) {
            j = (j + state[i] + quint8(key.at(qsizetype(i) % key.size()))) % state.size();
            std::swap(state[i], state[j]);
        }
        QByteArray bytes(blockBytes, '\0');
        quint8 i = 0;
        quint8 j = 0;
        for (char& byte : bytes) {
            j += state[++i];
            std::swap(state[i], state[j]);
            byte = char(state[quint8(state[i] + state[j])]);
        }
        return bytes;
    }
};

Cipher cipherFrom(Records& record)
{
    const QByteArray password = QStringEncoder(QStringEncoder::Utf16LE)(u"VelvetSweatshop");
    const auto bytes = [&](size_t count) { return QByteArray::fromStdString(record.bytes(count)); };
    if (const bool isRc4 = record.read<quint16>() == 1; !isRc4)
        failAsDamaged();
    const bool usesCryptoApi = record.read<quint16>() > 1;
    record.skip(2);
    Cipher cipher;
    QByteArray proof;
    if (usesCryptoApi) {
        constexpr size_t beforeKeyBits = 16;
        record.skip(4);
        const size_t headerBytes = record.read<quint32>();
        record.skip(beforeKeyBits);
        cipher.algorithm = QCryptographicHash::Sha1;
        cipher.keyBytes = std::max<qsizetype>(record.read<quint32>() / 8, shortKeyBytes);
        // The rest of the header, and the length of the salt, which is fixed.
        record.skip(headerBytes - beforeKeyBits);
        cipher.secret = cipher.hash(bytes(16) + password);
        proof = bytes(16);
        proof += bytes(record.read<quint32>());
    } else {
        cipher.secret =
            cipher.hash((cipher.hash(password).left(shortKeyBytes) + bytes(16)).repeated(16)).left(shortKeyBytes);
        proof = bytes(32);
    }
    // With the right password, the proof decrypts to 16 random bytes and their hash.
    const QByteArray mask = cipher.keyStream(0);
    for (qsizetype at = 0; at < std::min(proof.size(), blockBytes); ++at)
        proof[at] = char(proof[at] ^ mask[at]);
    if (!proof.mid(16).startsWith(cipher.hash(proof.left(16))))
        failAsDamaged();
    return cipher;
}

} // namespace

void decryptIfOnlyProtected(QByteArray& stream)
{
    Records records(viewOf(stream));
    while (records.next() && records.type() != Type::Password) {
        if (records.type() == Type::End)
            return;
    }
    if (records.type() != Type::Password)
        return;
    const Cipher cipher = cipherFrom(records);

    QByteArray plain = stream;
    QByteArray mask;
    qsizetype maskedBlock = -1;
    while (records.next()) {
        // Records' headers, a few whole records and the offset of each sheet are left in the clear.
        if (isBegin(records.type()) || records.type() == Type::InterfaceHeader)
            continue;
        if (records.type() == Type::SheetEntry)
            records.skip(4);
        const qsizetype start = records.body().data() - stream.constData();
        for (qsizetype at = start; at < start + qsizetype(records.body().size()); ++at) {
            if (std::exchange(maskedBlock, at / blockBytes) != at / blockBytes)
                mask = cipher.keyStream(quint32(maskedBlock));
            plain[at] = char(stream.at(at) ^ mask.at(at % blockBytes));
        }
    }
    stream = std::move(plain);
}

} // namespace twstats::xls
