#pragma once

#include "models/base/Files.h"
#include "models/session/Answer.h"
#include "models/view/StepTypes.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

/// Real publishers' files stand outside the repository. A test that needs one is skipped without it.
#define REQUIRE_SHARED_DATA()                                                                                          \
    if (!QFileInfo::exists(twstats::test::sharedPath("mirror")))                                                       \
    QSKIP("../shared/data is absent")

namespace twstats::test {

QString sharedPath(const QString& name);
QByteArray encoded(const QString& text, const char* encoding);

ReadTable read(const QByteArray& bytes, const ReadOptions& options = {});
/// The whole message, or nothing if `work` does not fail.
QString failureOf(const std::function<void()>& work);

/// Cells as an export has them, with | between them and a space between rows. A total row starts with *.
QString flat(const Slice& rows, const QStringList& columns = {});
QString flat(const Table& table);
QString headings(const Table& table);

/// Evaluates a view on delimited text. `other` is the table that steps append or join.
Outcome outcomeOf(const QByteArray& text, const View& view, const QByteArray& other = {});
/// The result flattened, or the error.
QString resultOf(const QByteArray& text, const std::vector<Step>& steps, const QByteArray& other = {});
QString noticesIn(const Outcome& outcome);

/// A library with a folder of its own, which goes when it does.
struct Sandbox {
    explicit Sandbox(const QString& mirror = {}, NetworkOptions network = {});

    QString write(const QString& name, const QByteArray& bytes) const;
    AnswerPtr ask(const QString& location, const QString& view = {}, const std::vector<Step>& filters = {});
    AnswerPtr ask(const Source& source, const QString& view = {}, const std::vector<Step>& filters = {});

    QTemporaryDir folder;
    Library library;
    Progress progress;
};

struct Run {
    int status = -1;
    QByteArray out;
    QString err;
};
/// Runs the program with no display, its files under `home`, and a mirror, so that it contacts no publisher.
/// `shellPrefix` runs first, in the same shell.
Run runProgram(const QStringList& arguments, const QString& home, const QString& mirror,
               const QString& shellPrefix = {});

} // namespace twstats::test
