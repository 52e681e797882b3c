#pragma once

#include <QtEndian>

#include <array>
#include <string>

/// The records of the binary Excel format: [MS-XLS] for BIFF8, and its forerunners back to BIFF2.
namespace twstats::xls {

enum class Type : quint16 {
    Integer2 = 0x0002,
    Number2 = 0x0003,
    Label2 = 0x0004,
    BooleanOrError2 = 0x0005,
    Formula = 0x0006,
    FormulaText2 = 0x0007,
    Begin2 = 0x0009,
    End = 0x000A,
    Format2 = 0x001E,
    Date1904 = 0x0022,
    Password = 0x002F,
    Font = 0x0031,
    Continue = 0x003C,
    CodePage = 0x0042,
    ColumnInfo = 0x007D,
    SheetEntry = 0x0085,
    PackedNumbers = 0x00BD,
    Blanks = 0x00BE,
    RichLabel = 0x00D6,
    Style = 0x00E0,
    InterfaceHeader = 0x00E1,
    Merges = 0x00E5,
    SharedTexts = 0x00FC,
    SharedLabel = 0x00FD,
    Blank = 0x0201,
    Number = 0x0203,
    Label = 0x0204,
    BooleanOrError = 0x0205,
    Formula3 = 0x0206,
    FormulaText = 0x0207,
    RowInfo = 0x0208,
    Begin3 = 0x0209,
    Font3 = 0x0231,
    Style3 = 0x0243,
    PackedNumber = 0x027E,
    Formula4 = 0x0406,
    Begin4 = 0x0409,
    Format = 0x041E,
    Style4 = 0x0443,
    Begin = 0x0809
};

bool isBegin(Type type);

/// Goes through a stream record by record, and through each record field by field, on into the Continue records that
/// extend it. Reading past the end of a record fails.
class Records {
public:
    explicit Records(std::string_view stream) : m_rest(stream) {}

    /// False at the end of the stream.
    bool next();
    Type type() const { return m_type; }
    /// What is left of the record, without what continues it.
    std::string_view body() const { return m_body; }
    bool atEndOfRecord() const { return m_body.empty() && !isContinued(); }

    template <class T>
    T read()
    {
        std::array<char, sizeof(T)> field{};
        for (char& byte : field)
            byte = takeUpTo(1).front();
        return qFromLittleEndian<T>(field.data());
    }
    std::string bytes(size_t count);
    void skip(size_t count);
    /// A text of BIFF8, from the flags that follow its length, as UTF-8.
    std::string unicodeText(size_t length);

private:
    bool isContinued() const;
    void continueRecord();
    /// At least one byte.
    std::string_view takeUpTo(size_t count);

    std::string_view m_rest;
    std::string_view m_body;
    Type m_type = Type::End;
};

} // namespace twstats::xls
