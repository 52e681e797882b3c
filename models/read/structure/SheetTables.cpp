#include "models/read/structure/SheetTables.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/Captions.h"
#include "models/read/structure/RowRoles.h"
#include "models/read/structure/SideBySide.h"

namespace twstats {
namespace {

struct JudgedPage : Page {
    size_t dataLines = 0;
    size_t linesWithValues = 0;
    size_t widest = 0;
};

std::vector<JudgedPage> cutIntoPages(const MeasuredLines& sheet, const std::vector<RowRole>& roles)
{
    std::vector<JudgedPage> pages(1);
    bool isInBody = false;
    for (size_t at = 0; at < roles.size(); ++at) {
        const Line& line = sheet.lines[at];
        const bool isAboveBody = roles[at] == RowRole::Title || roles[at] == RowRole::Heading;
        if (isAboveBody && (isInBody || line.followsData)) {
            pages.back().end = line.row;
            pages.emplace_back();
        }
        isInBody = !isAboveBody;
        JudgedPage& page = pages.back();
        page.widest = std::max(page.widest, line.items.size());
        if (isAboveBody) {
            (roles[at] == RowRole::Title ? page.titles : page.heading).push_back(line.row);
            page.begin = line.row + 1;
        } else if (roles[at] != RowRole::Data) {
            page.otherRows.emplace_back(line.row, roles[at]);
        } else {
            ++page.dataLines;
            page.linesWithValues += sheet.contents[at].values > 0;
        }
    }
    pages.back().end = sheet.grid.rowCount;
    return pages;
}

/// Details of an export, in two columns, stand above many tables. They are titles of the table that follows.
void foldPreamble(const Grid& grid, std::vector<JudgedPage>& pages)
{
    constexpr size_t longestPreamble = 12;
    const JudgedPage& first = pages.front();
    const bool isTable = first.linesWithValues > 1 && first.linesWithValues * 2 > first.dataLines;
    if (pages.size() < 2 || first.widest > 2 || first.dataLines > longestPreamble || isTable ||
        pages[1].heading.empty() ||
        (!first.heading.empty() && grid.line(first.heading.back()) == grid.line(pages[1].heading.back())))
        return;
    Rows titles;
    for (Row row = 0; row < first.end; ++row) {
        if (!grid.line(row).isEmpty())
            titles.push_back(row);
    }
    pages.erase(pages.begin());
    pages.front().titles.insert(pages.front().titles.begin(), titles.begin(), titles.end());
}

/// For each column, its heading's cells run together.
std::vector<std::string> headingTexts(const Grid& grid, const Page& page)
{
    std::vector<std::string> texts(grid.columns.size());
    for (const Row row : page.heading) {
        for (size_t column = 0; column < texts.size(); ++column)
            texts[column] += squeezed(grid.columns[column].text(row));
    }
    return texts;
}

/// A page that says that it is continued may have a slip in its heading.
bool isSameHeading(const std::vector<std::string>& a, const std::vector<std::string>& b, const Captions& captions)
{
    size_t different = 0;
    for (size_t column = 0; column < a.size(); ++column)
        different += a[column] != b[column];
    return different == 0 || (captions.isContinued && different * 8 <= a.size());
}

/// Gives each page the lines of its title that not all of them have.
void nameSections(const Grid& grid, std::vector<Page>& pages)
{
    std::vector<Captions> captions;
    QHash<QString, size_t> uses;
    size_t titled = 0;
    for (const Page& page : pages) {
        captions.push_back(readCaptions(grid, page));
        titled += !captions.back().texts.isEmpty();
        for (const QString& text : captions.back().texts)
            ++uses[squeezed(text)];
    }
    QString section;
    bool differ = false;
    for (size_t at = 0; at < pages.size(); ++at) {
        QStringList own = captions[at].texts;
        own.removeIf([&](const QString& text) { return uses[squeezed(text)] >= titled; });
        if (!own.isEmpty() && !captions[at].isContinued) {
            differ = differ || (!section.isEmpty() && section != own.join(' '));
            section = own.join(' ');
        }
        pages[at].section = section;
    }
    if (differ)
        return;
    for (Page& page : pages)
        page.section.clear();
}

std::vector<SheetTable> gatherPages(const Grid& grid, std::vector<JudgedPage> pages)
{
    std::vector<SheetTable> tables;
    std::vector<std::string> heading;
    Captions first;
    for (JudgedPage& page : pages) {
        const Captions captions = readCaptions(grid, page);
        std::vector<std::string> own = headingTexts(grid, page);
        const bool isOtherTable = captions.differFrom(first);
        const bool goesOn =
            !tables.empty() && !isOtherTable && (page.heading.empty() || isSameHeading(heading, own, captions));
        if (page.dataLines == 0 && !tables.empty()) {
            // Lines after the last row that lead to no other are notes.
            Page& last = tables.back().pages.back();
            for (Row row = last.end; row < page.end; ++row)
                last.otherRows.emplace_back(row, RowRole::Note);
            last.end = page.end;
            continue;
        }
        if (!goesOn) {
            tables.push_back({{}, 0, grid.columns.size(), captions.isContinued});
            heading = std::move(own);
            first = captions;
        }
        tables.back().pages.push_back(std::move(page));
    }
    return tables;
}

} // namespace

std::vector<SheetTable> findTables(const Grid& grid, ReadContext& context)
{
    MeasuredLines sheet{grid, linesToJudge(grid), {}};
    sheet.contents = measureLines(grid, sheet.lines);
    context.progress.check();
    std::vector<JudgedPage> pages = cutIntoPages(sheet, findRoles(sheet, context));
    if (!context.options.skipRows && !context.options.headingRows)
        foldPreamble(grid, pages);

    std::vector<SheetTable> tables;
    for (SheetTable& table : gatherPages(grid, std::move(pages))) {
        if (table.pages.size() > 1)
            nameSections(grid, table.pages);
        if (context.options.table == ReadOptions::wholeSheet) {
            tables.push_back(std::move(table));
        } else if (!tables.empty() && table.isContinued && haveSameLabels(grid, tables.back(), table)) {
            tables.back().continuations.push_back(std::move(table));
        } else {
            std::ranges::move(splitSideBySide(grid, std::move(table)), std::back_inserter(tables));
        }
    }
    return tables;
}

} // namespace twstats
