#include "models/steps/Steps.h"
#include "models/table/Concatenate.h"

namespace twstats {

Stage run(const AppendStep& step, const Slice& input, StepContext& context)
{
    const Table& own = *input.table;
    const Table other = *context.load(step.source).table;
    std::vector<Name> unmatched;
    size_t matched = 0;
    for (const Column& column : other.columns) {
        const Column* twin = own.find(column.info.id);
        matched += twin != nullptr;
        if (twin == nullptr)
            unmatched.push_back(column.info.name);
    }
    if (matched == 0)
        fail({[] { return Tr::tr("The two tables have no heading in common."); }});
    for (const Column& column : own.columns) {
        if (other.find(column.info.id) == nullptr)
            unmatched.push_back(column.info.name);
    }
    if (!unmatched.empty())
        context.note([unmatched] {
            QStringList names;
            for (const Name& name : unmatched)
                names << name.text();
            return Tr::tr("Only one of the tables has: %1.").arg(listed(names));
        });

    Table table = concatenate({gathered(own, *input.rows), other});
    for (size_t index = 0; index < own.columns.size(); ++index) {
        if (own.columns[index].isNumber() && !table.columns[index].isNumber())
            context.note([name = own.columns[index].info.name] {
                return Tr::tr("\"%1\" holds text in the other table, so all of it is text now.").arg(name.text());
            });
    }
    context.lastSort.reset();
    Rows positions = firstRows(input.size());
    positions.resize(table.rowCount(), noRow);
    return {Slice::whole(std::move(table)), std::make_shared<const Rows>(std::move(positions))};
}

} // namespace twstats
