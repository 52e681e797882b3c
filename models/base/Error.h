#pragma once

#include "models/base/Language.h"

#include <QException>

#include <expected>
#include <memory>

namespace twstats {

struct Question;

/// What went wrong, where, and what the user can do about it.
struct Error {
    /// The causes that a caller acts on.
    enum class Cause {
        Other,
        Cancelled,
        Encoding,
        NotFound,
        Unreachable,
        Unapproved, ///< `file` is an address that the user has not agreed to contact.
        Loss        ///< A download has less than the saved copy.
    };

    Message what;
    Message advice = {};
    qint64 line = 0;
    qint64 column = 0;
    Cause cause = Cause::Other;
    QString file = {};
    /// Set if an answer from the user is all that is lacking.
    std::shared_ptr<const Question> question = {};

    /// The place and the cause, without the advice.
    QString summary() const;
    QString text() const;
};

/// Carries an Error up to the nearest attempt(), across QtConcurrent too.
class Failure : public QException {
public:
    explicit Failure(Error carried) : error(std::move(carried)) {}
    void raise() const override { throw *this; }
    Failure* clone() const override { return new Failure(*this); }

    Error error;
};

[[noreturn]] void fail(Error error);
Error outOfMemory();
/// The exception that is being handled, of whatever type.
Error currentError();

template <class T>
using Result = std::expected<T, Error>;

/// The border between the engine, which calls fail(), and its callers, which get the error as a value.
template <class Work>
auto attempt(const Work& work) -> Result<decltype(work())>
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (...) {
        return std::unexpected(currentError());
    }
}

/// Names `file` in any failure of `work` that names none yet.
template <class Work>
auto concerning(const QString& file, const Work& work)
{
    try {
        return work();
    } catch (Failure& failure) {
        if (failure.error.file.isEmpty())
            failure.error.file = file;
        throw;
    }
}

} // namespace twstats
