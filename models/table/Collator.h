#pragma once

#include "models/base/Language.h"

#include <memory>
#include <string_view>
#include <vector>

namespace twstats {

/// The order that a reader expects: Chinese by strokes, and 9 before 10. For one thread at a time.
/// It is ICU's rather than QCollator, which allocates for each key and hides its bytes.
class Collator {
public:
    explicit Collator(Language language);
    ~Collator();
    Q_DISABLE_COPY_MOVE(Collator)

    /// Bytes that compare as the texts do. They last until the next call.
    std::string_view keyOf(std::string_view text);

private:
    struct Icu;
    std::unique_ptr<Icu> m_icu;
    std::vector<uint8_t> m_key;
};

} // namespace twstats
