#pragma once

#include <QString>

#include <bit>
#include <cmath>
#include <limits>
#include <string>
#include <string_view>

namespace twstats {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// The value or 0, with no branch to mispredict.
inline double onlyIf(bool condition, double value)
{
    return std::bit_cast<double>(std::bit_cast<uint64_t>(value) & -uint64_t(condition));
}

inline double orZero(double value)
{
    return onlyIf(!std::isnan(value), value);
}

/// What a text is when it stands in a number column.
enum class Reading : uint8_t {
    Value,
    Provisional, ///< A value marked preliminary, revised or forecast.
    Mark,        ///< Empty, or a mark for no value.
    Dash,        ///< The one mark that means zero in some tables.
    Bound,       ///< ND<0.08, <5: measured, but not a value.
    Misfit
};

struct ParsedNumber {
    double value = noValue;
    Reading reading = Reading::Misfit;
    int places = 0;
    bool percent = false;
    /// (300): negative among other numbers, but alone more often the number of a column or a footnote.
    bool isInBareBrackets = false;
};

enum class DecimalMark { Point, Comma };

ParsedNumber parseNumber(std::string_view published, DecimalMark mark = DecimalMark::Point);

/// Without exponent or separators, and to 15 significant digits, which hides the noise of binary fractions.
std::string plainNumber(double value);
/// The same, but with every digit that it takes to read back as this very value.
std::string exactNumber(double value);
/// With thousands commas and `places` decimals.
QString shownNumber(double value, int places);
/// Takes the noise out of a sum or a difference of numbers that had `places` decimals.
double rounded(double value, int places);

/// A sum whose error does not grow with the number of terms (Knuth's two-sum).
class Sum {
public:
    void add(double value)
    {
        const double next = m_sum + value;
        const double taken = next - m_sum;
        m_lost += (m_sum - (next - taken)) + (value - taken);
        m_sum = next;
    }
    void add(const Sum& other)
    {
        add(other.m_sum);
        m_lost += other.m_lost;
    }
    void subtract(const Sum& other)
    {
        add(-other.m_sum);
        m_lost -= other.m_lost;
    }
    double value() const { return m_sum + m_lost; }

private:
    double m_sum = 0;
    double m_lost = 0;
};

} // namespace twstats
