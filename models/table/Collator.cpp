#include "models/table/Collator.h"

#include "models/base/Text.h"

#include <unicode/coll.h>

namespace twstats {

struct Collator::Icu {
    std::unique_ptr<icu::Collator> collator;
};

Collator::Collator(Language language) : m_icu(std::make_unique<Icu>())
{
    UErrorCode status = U_ZERO_ERROR;
    // English puts Latin letters first.
    const char* locale =
        language == Language::Chinese ? "zh_TW@colNumeric=yes" : "zh_TW@colNumeric=yes;colReorder=Latn";
    m_icu->collator.reset(icu::Collator::createInstance(locale, status));
}

Collator::~Collator() = default;

std::string_view Collator::keyOf(std::string_view text)
{
    const auto wide = icu::UnicodeString::fromUTF8(folded(text, Case::Keep));
    const auto makeKey = [&] { return size_t(m_icu->collator->getSortKey(wide, m_key.data(), int32_t(m_key.size()))); };
    size_t length = makeKey();
    if (length > m_key.size()) {
        m_key.resize(length);
        length = makeKey();
    }
    return {reinterpret_cast<const char*>(m_key.data()), length};
}

} // namespace twstats
