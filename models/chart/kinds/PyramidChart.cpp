#include "models/chart/AgesAndSexes.h"
#include "models/chart/ChartTypes.h"
#include "models/chart/Scales.h"
#include "models/engine/Aggregate.h"
#include "models/engine/Kinds.h"

namespace twstats {
namespace {

void buildPyramid(ChartInput& input, Chart& chart)
{
    const AgesAndSexes layout = AgesAndSexes::in(input);
    const Column& first = *layout.figures.front().column;
    input.measures = {{&first, 0}};
    if (const Period latest = keepLatestPeriod(input); latest.isValid() && input.periodCount > 1)
        noteChartShows(latest, input, chart);
    std::vector<const Column*> keys{layout.ages, layout.sexes};
    std::erase(keys, nullptr);
    const Grouping groups = groupRows(keys, *input.slice.rows);
    const bool addsRows = groups.count < input.slice.size();
    if (addsRows && !first.info.isKnownToAddUp()) {
        chart.question = first.info.addsUp() ? questionAboutKind(first) : nullptr;
        chart.notices.push_back(
            {[] { return Tr::tr("Several rows have one age and sex, and cannot be added up. Filter them first."); }});
        return;
    }

    struct Level {
        Name name;
        std::array<double, 2> people{noValue, noValue};
    };
    std::map<std::pair<double, QString>, Level, std::greater<>> levels;
    const Rows firsts = firstOfGroups(groups);
    double unplaced = 0;
    for (const AgesAndSexes::Figure& figure : layout.figures) {
        const std::vector<double> values =
            aggregate({addsRows ? Aggregate::Function::Sum : Aggregate::Function::Max, figure.column->info.id},
                      input.slice, groups);
        for (size_t group = 0; group < groups.count; ++group) {
            const std::optional<AgeBand> age = layout.ageOf(figure, input.slice[firsts[group]]);
            const std::optional<Sex> sex = layout.sexOf(figure, input.slice[firsts[group]]);
            if (age && sex)
                levels.try_emplace({age->start, age->name.english}, Level{age->name})
                    .first->second.people[size_t(*sex)] = values[group];
            else
                unplaced += orZero(values[group]);
        }
    }
    if (unplaced != 0)
        chart.notices.push_back(Notice::published([] { return Tr::tr("Rows with no age or sex are not drawn."); }));

    Panel panel{.domain = {}, .arrangement = Arrangement::Mirrored};
    panel.layers = {{"men", inBothLanguages([] { return Tr::tr("Men"); }), 0},
                    {"women", inBothLanguages([] { return Tr::tr("Women"); }), 1}};
    std::vector<Name> names;
    for (const auto& [start, level] : levels) {
        names.push_back(level.name);
        for (size_t sex = 0; sex < panel.layers.size(); ++sex) {
            panel.layers[sex].values.push_back(level.people[sex]);
            panel.layers[sex].positions.push_back(noRow);
            panel.layers[sex].column = first.info.id;
        }
    }
    panel.domain =
        std::make_shared<Domain>(NameDomain{[names](size_t item) { return names[item].text(); }, names.size(), true});
    addScales(input, panel);
    if (layout.figures.size() > 1)
        panel.scales.front().measure = layout.measure();
    chart.panels.push_back(std::move(panel));
}

} // namespace

ChartType pyramidChart()
{
    return {ChartKind::Pyramid, [] { return Tr::tr("Pyramid"); },
            [](const ChartInput& input) { return !AgesAndSexes::in(input).figures.empty(); }, buildPyramid, true};
}

} // namespace twstats
