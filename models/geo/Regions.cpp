#include "models/geo/Regions.h"

#include "models/base/Files.h"
#include "models/base/Text.h"

#include <map>

namespace twstats {
namespace {

/// A region's names as squeezed() gives them.
struct Spellings {
    const Region* region;
    /// A text need only start with one of these.
    std::vector<std::string> full;
    /// Without the word for its rank: 板橋, banqiao.
    std::string chineseStem;
    std::string englishStem;
};

struct Gazetteer {
    std::vector<Region> regions;
    size_t countyCount = 0;
    std::vector<Spellings> spellings;
    QHash<QString, const Region*> byCode;

    Gazetteer()
    {
        const std::vector<QStringList> lines = readResourceTable(":/map/regions.tsv");
        std::map<QString, QStringList> otherNames;
        for (const QStringList& line : readResourceTable(":/map/other-names.tsv"))
            otherNames[line.front()] = line.mid(1);
        // Townships point at their counties, which come first.
        regions.reserve(lines.size());
        for (const QStringList& line : lines) {
            const Region& region = regions.emplace_back(Region{line[0], {line[2], line[3]}, byCode.value(line[1])});
            byCode[region.code] = &region;
            countyCount += region.county == nullptr ? 1 : 0;
            const auto spelt = [](const QString& name) { return squeezed(name).toStdString(); };
            const auto& [chinese, english] = region.name;
            Spellings& names =
                spellings.emplace_back(Spellings{&region,
                                                 {spelt(chinese)},
                                                 spelt(chinese.size() > 2 ? chinese.chopped(1) : chinese),
                                                 spelt(english.section(' ', 0, -2))});
            for (const QString& other : otherNames[region.code])
                names.full.push_back(spelt(other));
        }
    }
};

const Gazetteer& gazetteer()
{
    static const Gazetteer all;
    return all;
}

/// Without the code, the period or the province that may stand before the name.
std::string bareName(std::string_view text)
{
    std::string name = squeezed(text);
    name.erase(0, name.find_first_not_of("0123456789.-_"));
    for (const std::string_view province : {"臺灣省", "福建省"}) {
        if (name.starts_with(province))
            name.erase(0, province.size());
    }
    return name;
}

/// The length of the full name that the text starts with, or 0.
size_t lengthOfName(std::string_view name, const Spellings& spellings)
{
    const auto found =
        std::ranges::find_if(spellings.full, [&](const std::string& full) { return name.starts_with(full); });
    return found != spellings.full.end() ? found->size() : 0;
}

/// A township keeps its stem when its rank changes, and a large one has numbered registry offices: 鳳山一.
bool hasStem(std::string_view name, const Spellings& spellings)
{
    const auto isStemAnd = [&](const std::string& stem, std::initializer_list<std::string_view> endings) {
        return name.starts_with(stem) && (name == stem || std::ranges::any_of(endings, [&](std::string_view ending) {
                                              return name.substr(stem.size()).starts_with(ending);
                                          }));
    };
    return isStemAnd(spellings.chineseStem, {"鄉", "鎮", "市", "區", "一", "二"}) ||
           isStemAnd(spellings.englishStem, {",", "district", "dist.", "township", "city"});
}

} // namespace

Name Region::fullName() const
{
    return county == nullptr ? name
                             : Name{county->name.chinese + name.chinese, name.english + ", " + county->name.english};
}

std::span<const Region> counties()
{
    return std::span(gazetteer().regions).first(gazetteer().countyCount);
}

std::span<const Region> townships()
{
    return std::span(gazetteer().regions).subspan(gazetteer().countyCount);
}

const Region* regionWithCode(const QString& code)
{
    constexpr qsizetype townshipDigits = 8;
    constexpr qsizetype villageDigits = 11;
    const QString whole = code.startsWith('9') ? '0' + code : code;
    QStringList readings{whole.size() == villageDigits ? whole.left(townshipDigits) : whole};
    // 1000201 is 10002010, and a municipality's 6500100 is 65000010.
    if (whole.size() == townshipDigits - 1)
        readings << whole + '0' << whole.left(2) + "00" + whole.mid(2, 4);
    for (const QString& reading : readings) {
        if (const Region* region = gazetteer().byCode.value(reading))
            return region;
    }
    return nullptr;
}

const Region* findCounty(std::string_view text)
{
    const std::string name = bareName(text.substr(text.rfind('/') + 1));
    const Region* byShortName = nullptr;
    int shortMatches = 0;
    for (const Spellings& county : std::span(gazetteer().spellings).first(gazetteer().countyCount)) {
        if (lengthOfName(name, county) > 0)
            return county.region;
        if (name.starts_with(county.englishStem) && name == squeezed(county.region->name.english).toStdString())
            return county.region;
        if (name == county.chineseStem || name == county.englishStem) {
            byShortName = county.region;
            ++shortMatches;
        }
    }
    return shortMatches == 1 ? byShortName : nullptr;
}

const Region* findTownship(std::string_view text, const Region* county)
{
    const std::span<const Spellings> all = gazetteer().spellings;
    std::string name = bareName(text);
    if (const size_t comma = name.find(',');
        comma != std::string::npos && findCounty(name.substr(comma + 1)) != nullptr)
        county = findCounty(name.substr(comma + 1));
    for (const Spellings& named : all.first(gazetteer().countyCount)) {
        const size_t length = lengthOfName(name, named);
        // Beside a column that says 桃園縣, 桃園市 is its township.
        const bool isCountyAlone =
            (length > 0 && length == name.size()) || name == named.chineseStem || name == named.englishStem;
        if (isCountyAlone && county == nullptr)
            return nullptr;
        if (length > 0 && length < name.size()) {
            county = named.region;
            name.erase(0, name.find_first_not_of("/-", length));
            break;
        }
    }
    // A name as it is spelt today outranks one that only has the stem.
    for (const bool takesStems : {false, true}) {
        const Region* found = nullptr;
        int matches = 0;
        for (const Spellings& township : all.subspan(gazetteer().countyCount)) {
            if ((county == nullptr || township.region->county == county) &&
                (takesStems ? hasStem(name, township) : lengthOfName(name, township) > 0)) {
                found = township.region;
                ++matches;
            }
        }
        if (matches > 0)
            return matches == 1 ? found : nullptr;
    }
    return nullptr;
}

} // namespace twstats
