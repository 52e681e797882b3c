#include "models/engine/Kinds.h"

#include "models/engine/Question.h"
#include "models/read/meaning/FigureWords.h"
#include "models/view/ViewFields.h"

#include <algorithm>

namespace twstats {
namespace {

struct Meaning {
    Kind kind;
    Unit unit;
};

Meaning meaningOfRow(const std::vector<const Column*>& items, Row row, Kind otherwise)
{
    QStringList texts;
    Unit unit;
    for (const Column* item : items) {
        const QString text = toQString(item->plain(row, Language::Chinese));
        if (item->role() == Role::UnitName)
            unit = Unit::named(Name::same(text.normalized(QString::NormalizationForm_KC)));
        else if (!unit.isKnown())
            unit = unitInBrackets(text);
        if (item->role() == Role::Item && !(mentions(text, "way") && !forbidsSums(senseOf(text))))
            texts << text;
    }
    const Sense ofUnit = unit.text().contains('/') ? Sense::Average : senseOf(unit.name.chinese);
    const Kind kind = kindOf(forbidsSums(ofUnit) ? ofUnit : senseOfTiers(texts));
    return {kind == Kind::Unknown ? otherwise : kind, unit};
}

/// What all of the rows have in common. If any does not add up, they do not.
Meaning commonMeaning(const Slice& rows, const std::vector<const Column*>& items, const Rows& examples, Kind otherwise)
{
    Meaning common = meaningOfRow(items, rows[examples.front()], otherwise);
    for (const Row position : examples) {
        const Meaning own = meaningOfRow(items, rows[position], otherwise);
        if (own.kind != common.kind)
            common.kind = std::max(own.kind, common.kind) >= Kind::Rate ? Kind::Average : Kind::Unknown;
        if (own.unit != common.unit)
            common.unit = {};
    }
    return common;
}

} // namespace

Stage withMeanings(const Stage& stage, const Table& before, const QMap<QString, Kind>& kinds)
{
    if (kinds.isEmpty() && std::ranges::none_of(stage.table().columns, &ColumnInfo::followsItem, &Column::info))
        return stage;
    Table table = stage.table();
    bool hasChanged = false;
    for (auto kind = kinds.begin(); kind != kinds.end(); ++kind) {
        const Column* column = before.find(kind.key()) == nullptr ? table.find(kind.key()) : nullptr;
        if (column == nullptr || !column->isNumber())
            continue;
        ColumnInfo& info = table.columns[table.indexOf(*column)].info;
        info.kind = *kind;
        info.kindReason = KindReason::User;
        info.role = Role::Figure;
        hasChanged = true;
    }

    // Figures with the same item columns and the same kind to fall back on have the same meaning.
    std::map<std::pair<size_t, Kind>, Meaning> known;
    for (Column& column : table.columns) {
        ColumnInfo& info = column.info;
        const std::vector<const Column*> items = itemColumnsOf(table, column);
        if (!info.kindWithoutItem || items.empty() || stage.size() == 0)
            continue;
        const std::pair key(items.size(), *info.kindWithoutItem);
        if (!known.contains(key))
            known[key] = commonMeaning(stage.slice, items, firstOfGroups(groupRows(items, stage.rows())), key.second);
        const Meaning& meaning = known[key];
        if (info.kindReason != KindReason::User && info.kind != meaning.kind) {
            info.kind = meaning.kind;
            info.kindReason = KindReason::Item;
            hasChanged = true;
        }
        if (meaning.unit.isKnown() && info.unit != meaning.unit) {
            info.unit = meaning.unit;
            hasChanged = true;
        }
    }
    return hasChanged ? stage.withColumns(std::move(table)) : stage;
}

std::shared_ptr<const Question> questionAboutKind(const Column& column)
{
    auto question = std::make_shared<Question>();
    question->text = [name = column.info.name] {
        return Tr::tr("Is \"%1\" counted afresh each period, like births, or a level, like population?")
            .arg(name.text());
    };
    const auto offer = [&](Kind kind, Message text) {
        question->replies.push_back({std::move(text),
                                     QString("--kind '%1=%2'").arg(column.info.id, stored::nameOf(kind)),
                                     [id = column.info.id, kind](View& view) { view.kinds[id] = kind; }});
    };
    offer(Kind::Flow, [] { return Tr::tr("Counted afresh, so periods add up"); });
    offer(Kind::Stock, [] { return Tr::tr("A level, so the latest period counts"); });
    offer(Kind::Average, [] { return Tr::tr("Neither: a rate, a price or an average"); });
    return question;
}

std::vector<const Column*> itemColumnsOf(const Table& table, const Column& figure)
{
    std::vector<const Column*> items;
    if (!figure.info.followsItem)
        return items;
    for (const Column& column : table.columns) {
        if (column.role() == Role::Item || column.role() == Role::UnitName)
            items.push_back(&column);
    }
    return items;
}

Unit unitOfItem(const std::vector<const Column*>& items, Row row)
{
    return meaningOfRow(items, row, Kind::Unknown).unit;
}

const Column* itemMixedIn(const Slice& rows, const Grouping& groups, const Column& figure)
{
    const std::vector<const Column*> items = itemColumnsOf(*rows.table, figure);
    const auto mixed = std::ranges::find_if(items, [&](const Column* item) {
        const Grouping values = groupRows({item}, *rows.rows);
        Rows valueOfGroup(groups.count, noRow);
        for (size_t at = 0; at < rows.size(); ++at) {
            if (!figure.hasValue(rows[at]))
                continue;
            const Row seen = std::exchange(valueOfGroup[groups.groupOf[at]], values.groupOf[at]);
            if (seen != noRow && seen != values.groupOf[at])
                return true;
        }
        return false;
    });
    return mixed != items.end() ? *mixed : nullptr;
}

void requireOneItem(const Slice& rows, const Grouping& groups, const Column& figure)
{
    if (const Column* item = itemMixedIn(rows, groups, figure))
        fail({[name = figure.info.name, by = item->info.name] {
                  return Tr::
                      tr("The rows of \"%1\" measure different things, as \"%2\" says, so they are not put together.")
                          .arg(name.text(), by.text());
              },
              [by = item->info.name] {
                  return Tr::tr("Group by \"%1\" too, or filter it to one value.").arg(by.text());
              }});
}

} // namespace twstats
