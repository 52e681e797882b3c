#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace twstats {

/// The statements of a PC-Axis file before its data, such as VALUES("縣市")="甲","乙"; in the file's first language.
class PcAxisKeywords {
public:
    using Texts = std::vector<std::string>;

    /// Fails if the text has no DATA.
    explicit PcAxisKeywords(std::string_view text);

    /// `subject` is what stands first in brackets after the keyword. Empty if there is no such statement.
    const Texts& list(const std::string& keyword, const std::string& subject = {}) const;
    std::string text(const std::string& keyword, const std::string& subject = {}) const;
    /// The text after DATA=.
    std::string_view data() const { return m_data; }

private:
    std::map<std::pair<std::string, std::string>, Texts> m_statements;
    std::string_view m_data;
};

} // namespace twstats
