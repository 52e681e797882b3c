#include "models/base/Match.h"
#include "models/sources/adapters/Adapter.h"
#include "models/sources/adapters/StudentNames.h"
#include "models/sources/adapters/Subjects.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace twstats {
namespace {

/// From the title ("107 學年度"), else from the name ("107_student.csv"), else from the folder. 0 if none tells.
int statedYear(const QStringList& titles, const QString& location)
{
    static const QRegularExpression inTitle(R"((?<![\d\-~－至])(\d{2,3})\s*學年)");
    static const QRegularExpression inName(R"((?<![\d\-~])(1\d\d|9\d)(?![\d\-~]))");
    static const QRegularExpression inFolder(R"([/\\](1\d\d)(?:學年度?)?[/\\][^/\\]*$)");
    for (const auto& match : {inTitle.match(titles.join('\n')), inName.match(QFileInfo(location).completeBaseName()),
                              inFolder.match(location)}) {
        if (match.hasMatch())
            return match.captured(1).toInt();
    }
    return 0;
}

/// In the ministry's files a dash is zero.
Column withDashesAsZero(const Column& column)
{
    auto dictionary = std::make_shared<Dictionary>(column.dictionary());
    dictionary->readDashesAsZero();
    return column.withDictionary(ColumnType::Number, std::move(dictionary));
}

/// A row that lacks any of the parts has no sum.
void deriveSum(const Dataset& dataset, Table& table, const QString& id,
               const std::function<bool(const QString&)>& isPart)
{
    if (table.find(id) != nullptr)
        return;
    std::vector<double> sums;
    for (const Column& column : table.columns) {
        if (!column.isNumber() || !isPart(column.info.id))
            continue;
        sums.resize(table.rowCount());
        for (Row row = 0; row < sums.size(); ++row)
            sums[row] += column.number(row);
    }
    if (!sums.empty())
        table.add(Column::ofNumbers(dataset.asFigure(dataset.findColumn(id)->info), sums));
}

/// Restores the zeros that a spreadsheet or JSON took from a code.
Column paddedCodes(const Column& column)
{
    constexpr int width = 4;
    const TextPool& texts = column.dictionary().texts;
    auto dictionary = std::make_shared<Dictionary>();
    for (uint32_t entry = 0; entry < texts.size(); ++entry) {
        const double number = parseNumber(texts[entry]).value;
        const bool isRespelt =
            texts[entry].size() != size_t(width) && number >= 0 && number < 1e9 && number == std::trunc(number);
        dictionary->texts.add(isRespelt ? QString::number(int(number)).rightJustified(width, '0').toStdString()
                                        : std::string(texts[entry]));
    }
    return column.withDictionary(ColumnType::Text, std::move(dictionary));
}

Column ownershipOf(const Column& codes, ColumnInfo info)
{
    enum Ownership : Cell { Unknown, Public, Private };
    const TextPool& texts = codes.dictionary().texts;
    std::vector<Cell> ofEntry;
    for (uint32_t entry = 0; entry < texts.size(); ++entry) {
        if (texts[entry].starts_with('1'))
            ofEntry.push_back(Private);
        else
            ofEntry.push_back(startsWithAny(texts[entry], {"0", "3"}) ? Public : Unknown);
    }
    std::vector<Cell> cells(codes.size());
    std::ranges::transform(codes.cells(), cells.begin(), [&](Cell cell) { return ofEntry[cell]; });
    return Column::ofNames(std::move(info), {{"公立", "Public"}, {"私立", "Private"}}, std::move(cells));
}

void addYear(const Dataset& dataset, Adapter::File& file)
{
    if (const int year = statedYear(file.report.notes.mid(0, file.report.titleCount), file.location); year != 0)
        file.table.add(Column::ofPeriods(dataset.findColumn("year")->info, {Period::ofYear(year + rocOffset, true)},
                                         std::vector<Cell>(file.table.rowCount(), 1)));
    else
        file.report.warnings.emplace_back(
            [] { return Tr::tr("Neither the file nor its name says which academic year it is for."); });
}

/// The ministry's counts of students, by school or by department.
class Students : public Adapter {
public:
    bool accepts(const Dataset& /*dataset*/, const File& file) const override
    {
        const auto has = [&](const char* id) { return file.table.find(id) != nullptr; };
        return has("grade1_male") || (has("total") && has("division"));
    }

    Table adapt(const Dataset& dataset, File file) const override
    {
        Table& table = file.table;
        for (Column& column : table.columns) {
            if (column.isNumber() && column.info.kind == dataset.kind)
                column = withDashesAsZero(column);
            else if (column.type() == ColumnType::Text && column.info.id == "code")
                column = paddedCodes(column);
        }
        deriveSum(dataset, table, "male", [](const QString& id) { return id.endsWith("_male"); });
        deriveSum(dataset, table, "female", [](const QString& id) { return id.endsWith("_female"); });
        deriveSum(dataset, table, "total", [](const QString& id) { return id == "male" || id == "female"; });
        if (const Column& codes = table.get("code");
            table.find("ownership") == nullptr && codes.type() == ColumnType::Text)
            table.add(ownershipOf(codes, dataset.findColumn("ownership")->info));
        if (const CatalogColumn* subject = dataset.findColumn("subject");
            subject != nullptr && table.find("subject") == nullptr)
            table.add(subjectsOf(table.get("department"), subject->info));
        if (table.find("year") == nullptr)
            addYear(dataset, file);

        std::ranges::stable_sort(table.columns, {}, [&](const Column& column) {
            const CatalogColumn* known = dataset.findColumn(column.info.id);
            return known != nullptr ? size_t(known - dataset.columns.data()) : dataset.columns.size();
        });
        nameStudents(table);
        return std::move(table);
    }
};

} // namespace

const Adapter& studentsAdapter()
{
    static const Students adapter;
    return adapter;
}

} // namespace twstats
