#include "models/steps/Split.h"

#include "models/engine/Describe.h"
#include "models/read/typing/Typing.h"

namespace twstats {

QString SplitStep::describe(const Table& input) const
{
    return Tr::tr("Split %1 at \"%2\"").arg(columnName(input, column), separator);
}

Stage SplitStep::run(const Stage& input, const StepContext& /*context*/) const
{
    const Column& whole = input.table().get(column);
    const std::string mark = separator.toStdString();
    if (whole.isNumber() || mark.empty())
        fail({[] { return Tr::tr("Splitting needs a column of text and a separator."); }});

    const TextPool& texts = whole.dictionary().texts;
    std::array<RawColumn, 2> halves;
    std::vector<std::array<Cell, 2>> cellsOfEntry;
    for (uint32_t entry = 0; entry < texts.size(); ++entry) {
        checkCancelledAt(entry);
        const std::string_view text = texts[entry];
        const size_t cut = text.find(mark);
        const std::string_view rest =
            cut == std::string_view::npos ? std::string_view() : text.substr(cut + mark.size());
        cellsOfEntry.push_back({halves[0].cellFor(text.substr(0, cut)), halves[1].cellFor(rest)});
    }
    int unsplit = 0;
    for (const Row row : input.rows())
        unsplit += whole.hasValue(row) && cellsOfEntry[whole.cells()[row]][1] == emptyCell;

    Table table = input.table();
    QString previous = whole.info.id;
    for (size_t half = 0; half < halves.size(); ++half) {
        for (const Cell cell : whole.cells())
            halves[half].cells.push_back(cellsOfEntry[cell][half]);
        Column typed = typeColumn(std::move(halves[half]), {}, DecimalMark::Point, {}).column;
        const bool isPeriod = typed.type() == ColumnType::Period;
        typed.info.id = isPeriod ? "period" : QString("%1_%2").arg(whole.info.id, QString::number(half + 1));
        typed.info.name = inBothLanguages([&] {
            return isPeriod ? Tr::tr("Period")
                            : Tr::tr("%1, part %2").arg(whole.info.name.text(), QString::number(half + 1));
        });
        previous = table.addAfter(previous, std::move(typed));
    }
    std::erase_if(table.columns, [&](const Column& other) { return other.info.id == whole.info.id; });
    Stage stage = input.withColumns(std::move(table));
    if (unsplit > 0)
        stage.note([unsplit, at = separator] {
            return Tr::tr("%Ln row(s) with no \"%1\" to split at.", nullptr, unsplit).arg(at);
        });
    return stage;
}

} // namespace twstats
