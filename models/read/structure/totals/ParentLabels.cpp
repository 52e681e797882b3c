#include "models/read/structure/totals/ParentLabels.h"

#include "models/read/meaning/Words.h"

#include <algorithm>

namespace twstats {
namespace {

constexpr auto idPrefix = "group_level";
constexpr size_t mostDepths = 3;
/// The blocks above a block, the outermost first.
using Path = std::array<Row, mostDepths>;

bool hasName(const LabelColumn& names, Row row)
{
    constexpr size_t twoCharacters = 6;
    return names.idOf(row) != 0 && (names.claimOf(row) != TotalClaim::Certain ||
                                    keyword(names.column.plain(row, Language::Chinese)).size() > twoCharacters + 1);
}

std::vector<Path> pathsOf(const LevelOutline& level)
{
    const LabelColumn& names = *level.level.columns.front();
    Path none;
    none.fill(noRow);
    std::vector<Path> paths(level.level.starts.size() - 1, none);
    std::vector<uint8_t> isAlone(paths.size());

    for (auto branch = level.outline.branches.rbegin(); branch != level.outline.branches.rend(); ++branch) {
        const bool coversAll = branch->coversGroup || isAlone[branch->item] != 0;
        const Path own = paths[branch->item];
        Path below = own;
        if (auto* free = std::ranges::find(below, noRow); free != below.end())
            *free = branch->item;
        const auto passDown = [&](const Rows& items, bool carries) {
            for (const Row item : items)
                paths[item] = carries ? below : own;
            isAlone[items.front()] = coversAll && items.size() == 1;
        };
        const bool carries = !coversAll && !branch->isOnlyDetailed &&
                             hasName(names, level.level.starts[branch->item]) && names.column.role() != Role::Section;
        passDown(branch->parts, carries);
        for (const Rows& repeat : branch->repeats)
            passDown(repeat, carries);
        // 總計 with its ages, then 男 and 女 with theirs: the first ages are those of 總計.
        const Rows& starts = level.level.starts;
        const Row afterNextGroup = branch->repeats.empty() ? noRow : branch->repeats.front().front() + 1;
        if (afterNextGroup < paths.size() && branch->repeats.front().size() > 1 &&
            names.idOf(starts[afterNextGroup]) == names.idOf(starts[branch->parts.front()]))
            passDown(branch->parts, true);
    }
    return paths;
}

} // namespace

bool isParentColumn(const ColumnInfo& info)
{
    return info.role == Role::Section && info.id.startsWith(idPrefix);
}

std::vector<ParentColumn> parentColumns(const RowTree& tree)
{
    std::vector<ParentColumn> columns;
    for (auto level = tree.levels.rbegin(); level != tree.levels.rend(); ++level) {
        const Column& names = level->level.columns.front()->column;
        if (level->outline.branches.empty() || names.type() != ColumnType::Text || names.role() == Role::Code)
            continue;
        const std::vector<Path> paths = pathsOf(*level);
        const Rows& starts = level->level.starts;
        for (size_t depth = 0; depth < mostDepths; ++depth) {
            // A column that repeats the labels in nearly every row would only be in the way.
            constexpr size_t fewestOneIn = 8;
            if (size_t(std::ranges::count_if(paths, [&](const Path& path) { return path[depth] != noRow; })) *
                    fewestOneIn <
                paths.size())
                break;
            Rows sources(starts.back());
            for (size_t block = 0; block < paths.size(); ++block) {
                const Row parent = paths[block][depth];
                std::fill(sources.begin() + starts[block], sources.begin() + starts[block + 1],
                          starts[parent != noRow ? parent : block]);
            }
            Column column = names.gathered(sources);
            const size_t number = columns.size() + 1;
            column.info = {.id = idPrefix + QString::number(number),
                           .name = inBothLanguages([&] { return Tr::tr("Group, level %1").arg(number); }),
                           .role = Role::Section};
            columns.push_back({names.info.id, std::move(column)});
        }
    }
    return columns;
}

} // namespace twstats
