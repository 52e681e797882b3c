#include "models/read/typing/Typing.h"
#include "models/steps/Steps.h"

namespace twstats {

Stage run(const SplitStep& step, const Slice& input, StepContext& context)
{
    const Column& column = input.table->get(step.column);
    const std::string separator = step.separator.toStdString();
    if (column.isNumber() || separator.empty())
        fail({[] { return Tr::tr("Splitting needs a column of text and a separator."); }});

    const TextPool& texts = column.dictionary().texts;
    std::array<RawColumn, 2> halves;
    std::vector<std::array<Cell, 2>> cellsOfEntry;
    for (uint32_t entry = 0; entry < texts.size(); ++entry) {
        const std::string_view text = texts[entry];
        const size_t cut = text.find(separator);
        const std::string_view rest =
            cut == std::string_view::npos ? std::string_view() : text.substr(cut + separator.size());
        cellsOfEntry.push_back({halves[0].cellFor(text.substr(0, cut)), halves[1].cellFor(rest)});
    }
    int whole = 0;
    for (const Row row : *input.rows)
        whole += column.hasValue(row) && cellsOfEntry[column.cells()[row]][1] == emptyCell;
    if (whole > 0)
        context.note([whole, mark = step.separator] {
            return Tr::tr("%Ln row(s) with no \"%1\" to split at.", nullptr, whole).arg(mark);
        });

    Table table = *input.table;
    QString previous = column.info.id;
    for (size_t half = 0; half < halves.size(); ++half) {
        for (const Cell cell : column.cells())
            halves[half].cells.push_back(cellsOfEntry[cell][half]);
        Column typed = typeColumn(std::move(halves[half]), {}, DecimalMark::Point, {}).column;
        const bool isPeriod = typed.type() == ColumnType::Period;
        typed.info.id = isPeriod ? "period" : QString("%1_%2").arg(column.info.id, QString::number(half + 1));
        typed.info.name = inBothLanguages([&] {
            return isPeriod ? Tr::tr("Period")
                            : Tr::tr("%1, part %2").arg(column.info.name.text(), QString::number(half + 1));
        });
        previous = table.addAfter(previous, std::move(typed));
    }
    std::erase_if(table.columns, [&](const Column& other) { return other.info.id == column.info.id; });
    return Stage::reshape(input, std::move(table));
}

} // namespace twstats
