#include "models/read/structure/FindBody.h"

#include "models/base/Error.h"
#include "models/read/formats/Formats.h"
#include "models/read/meaning/Words.h"
#include "models/read/structure/ColumnNames.h"
#include "models/read/structure/Labels.h"
#include "models/read/structure/SheetBody.h"

namespace twstats {
namespace {

/// Nothing if the sheet holds no table, or one that cannot be read without asking.
std::optional<SheetBody> readOtherSheet(const Document& document, size_t index, ReadContext& context,
                                        ReadReport& report)
{
    ReadContext own{context.options, report, context.progress};
    Result<SheetBody> sheet = attempt([&] { return readSheet(document.read(index, own), own); });
    context.progress.check();
    return sheet ? std::optional(std::move(*sheet)) : std::nullopt;
}

/// The share of the second body's names that the first has too.
double sharedNames(const Body& first, const Body& second)
{
    QSet<QString> ids;
    for (const BodyColumn& column : first.columns)
        ids << squeezed(column.info.id);
    const auto isShared = [&](const BodyColumn& column) {
        return column.info.role == Role::Section || ids.contains(squeezed(column.info.id));
    };
    return double(std::ranges::count_if(second.columns, isShared)) / double(second.columns.size());
}

const BodyColumn& firstInFile(const Body& body)
{
    const auto first =
        std::ranges::find_if(body.columns, [](const BodyColumn& column) { return column.info.role != Role::Section; });
    return first != body.columns.end() ? *first : body.columns.front();
}

bool haveSameRows(const Body& first, const Body& second)
{
    const RawColumn& a = firstInFile(first).raw;
    const RawColumn& b = firstInFile(second).raw;
    bool areSame = first.rowCount() == second.rowCount();
    for (Row row = 0; areSame && row < first.rowCount(); ++row)
        areSame = squeezed(a.text(row)) == squeezed(b.text(row));
    return areSame;
}

void takeNotesAndDoubts(const ReadReport& other, ReadReport& report)
{
    for (const QString& note : other.notes.mid(other.titleCount)) {
        if (!report.notes.contains(note))
            report.notes << note;
    }
    report.doubts.insert(report.doubts.end(), other.doubts.begin(), other.doubts.end());
    ++report.sheetsJoined;
}

/// A printed table may go on over the following sheets, with further rows or further columns.
void addContinuedSheets(const Document& document, SheetBody& whole, ReadContext& context)
{
    constexpr size_t mostRowsOnAPage = 2000;
    if (whole.body.rowCount() > mostRowsOnAPage || whole.captions.texts.isEmpty() || whole.captions.isContinued)
        return;
    for (auto index = size_t(context.report.sheet); index < document.sheets().size(); ++index) {
        ReadReport report;
        std::optional<SheetBody> next = readOtherSheet(document, index, context, report);
        if (!next || !(next->captions.isContinued || saysContinued(document.sheets()[index].name.toStdString())))
            return;
        if (squeezed(firstInFile(whole.body).info.id) != squeezed(firstInFile(next->body).info.id))
            return;
        const bool hasSameRows = haveSameRows(whole.body, next->body);
        // A later page may lack the mark of a footnote, or have a slip in a name.
        constexpr double mostNames = 0.5;
        if (!hasSameRows && next->body.columns.size() == whole.body.columns.size() &&
            sharedNames(whole.body, next->body) > mostNames) {
            for (size_t column = 0; column < whole.body.columns.size(); ++column)
                next->body.columns[column].info = whole.body.columns[column].info;
        }
        const bool hasSameHeading = sharedNames(whole.body, next->body) == 1;
        const bool hasSameUnit = !next->captions.differFrom(whole.captions);
        if (hasSameHeading && hasSameUnit && !hasSameRows)
            whole.body.append(next->body);
        else if (hasSameRows && !(hasSameHeading && hasSameUnit))
            whole.body.widen(std::move(next->body));
        else
            return;
        takeNotesAndDoubts(report, context.report);
    }
}

/// Each row gets the name of its sheet.
void addSameShapedSheets(const Document& document, SheetBody& whole, ReadContext& context)
{
    constexpr double mostNamesShared = 0.8;
    Body all;
    RawColumn names;
    for (size_t index = 0; index < document.sheets().size(); ++index) {
        ReadReport report;
        const bool isChosen = int(index) + 1 == context.report.sheet;
        const std::optional<SheetBody> other = isChosen || document.sheets()[index].isHidden
                                                   ? std::nullopt
                                                   : readOtherSheet(document, index, context, report);
        const bool fits = other && sharedNames(whole.body, other->body) >= mostNamesShared &&
                          squeezed(firstInFile(other->body).info.id) == squeezed(firstInFile(whole.body).info.id);
        if (!isChosen && !fits)
            continue;
        all.append(isChosen ? whole.body : other->body);
        names.cells.resize(all.rowCount(), names.cellFor(document.sheets()[index].name.toStdString()));
        if (fits)
            takeNotesAndDoubts(report, context.report);
    }
    all.addSections(std::move(names), "sheet", inBothLanguages([] { return Tr::tr("Sheet"); }));
    whole.body = std::move(all);
}

} // namespace

Body findBody(const Document& document, ReadContext& context)
{
    Grid grid = document.readChosen(context);
    const bool isKeyed = grid.keyed;
    SheetBody sheet = readSheet(std::move(grid), context);
    if (document.sheets().size() > 1 && !context.options.allSheets)
        addContinuedSheets(document, sheet, context);
    else if (document.sheets().size() > 1 && *context.options.allSheets)
        addSameShapedSheets(document, sheet, context);

    const BodyColumn* filled =
        context.options.fillDown.value_or(!isKeyed)
            ? fillLabelsDown(sheet.body, context.options.fillDown ? Filling::Always : Filling::WhereLikely)
            : nullptr;
    std::vector<ColumnInfo*> infos;
    infos.reserve(sheet.body.columns.size());
    for (BodyColumn& column : sheet.body.columns)
        infos.push_back(&column.info);
    makeNamesUnique(infos);
    if (filled != nullptr)
        context.report.warnings.emplace_back([name = filled->info.name] {
            return Tr::tr("Blank labels, starting in \"%1\", were filled from the row above.").arg(name.text());
        });
    return std::move(sheet.body);
}

} // namespace twstats
