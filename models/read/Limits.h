#pragma once

#include <QtGlobal>

/// Input past these is refused. docs/file-formats.md states them for users.
namespace twstats::limits {

/// For a file, and what an archive unpacks to.
constexpr qint64 fileBytes = 4'000'000'000;
constexpr size_t rows = 100'000'000;
constexpr size_t columns = 5000;
constexpr size_t cellBytes = 1'000'000;
constexpr int nesting = 64;
constexpr size_t archiveEntries = 10'000;
/// Empty cells cost as much memory as filled ones, so a table may have this many, and 16 for each filled one.
constexpr size_t freeEmptyCells = 50'000'000;

/// In the table that one step makes.
constexpr size_t stepCells = 500'000'000;

enum class Limit { FileBytes, Rows, Columns, CellBytes, Nesting, ArchiveEntries, EmptyCells };

[[noreturn]] void refuse(Limit limit, qint64 line = 0);

} // namespace twstats::limits
