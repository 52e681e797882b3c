#pragma once

#include "models/engine/Stage.h"
#include "models/view/Source.h"

namespace twstats {

struct StepContext;

/// What the engine and the window need to know about a kind of step.
struct StepTraits {
    enum class Effect {
        PicksRows,
        OrdersRows,
        RanksRows, ///< Needs an order before it.
        AddsRows,
        AddsColumns,    ///< Each row stays, and what a new cell holds depends on that row alone.
        ChangesFigures, ///< Works out figures from other rows, under the same columns.
        Restacks,       ///< The same cells in other rows and columns.
        Summarises,
        OpensRows ///< Goes back to the rows behind a summary.
    };
    /// The sections of the menu of steps, in order.
    enum class Menu { None, Rows, Summaries, Time, Columns, Tables };

    /// Its key in a saved view. Users' files hold it, so it never changes.
    const char* name;
    Effect effect;
    Menu menu = Menu::None;
    bool needsPeriods = false;
};

/// Any step, as a value. A kind of step is a struct with
///
///     static constexpr StepTraits traits
///     static QString title()                            for the menu and the dialog
///     void fields(auto& field)                          its members under their stored names
///     QString describe(const Table& input) const        for its chip
///     Stage run(const Stage& input, const StepContext&) const
///
/// and, where it needs them, any of the members that are marked "Optional" below.
class Step {
public:
    template <class S>
        requires requires { S::traits; }
    Step(S step) : m_step(std::make_unique<Holder<S>>(std::move(step)))
    {
    }
    Step(const Step& other) : m_step(other.m_step->clone()) {}
    Step(Step&&) noexcept = default;
    Step& operator=(Step other) noexcept
    {
        m_step.swap(other.m_step);
        return *this;
    }
    ~Step() = default;

    /// Null if it is another kind of step.
    template <class S>
    S* as()
    {
        auto* holder = dynamic_cast<Holder<S>*>(m_step.get());
        return holder != nullptr ? &holder->step : nullptr;
    }
    template <class S>
    const S* as() const
    {
        return const_cast<Step*>(this)->as<S>();
    }

    const StepTraits& traits() const { return m_step->traits(); }
    bool has(StepTraits::Effect effect) const { return traits().effect == effect; }
    QString title() const { return m_step->title(); }
    QString describe(const Table& input) const { return m_step->describe(input); }
    /// Calls fail() if the step cannot be taken.
    Stage run(const Stage& input, const StepContext& context) const { return m_step->run(input, context); }

    /// Optional. Whether each period's result is the same whichever other periods are there, so that a later step
    /// may look past this one for the year before. If absent, it may not.
    bool keepsPeriodsApart(const Table& input) const { return m_step->keepsPeriodsApart(input); }
    /// Optional. Whether a column of its input is still there after a summary. If absent, none is.
    bool keepsColumn(const QString& id) const { return m_step->keepsColumn(id); }
    /// Optional. Whether it makes the columns that a chart should show next.
    bool makesSeries() const { return m_step->makesSeries(); }
    /// Optional. Texts that it writes into cells, in both languages, which a search then looks for in its result.
    QStringList madeTexts() const { return m_step->madeTexts(); }
    /// Optional. Whether it does nothing as it stands, and so need not be kept.
    bool isBlank() const { return m_step->isBlank(); }
    /// Optional, as a data member `source`: the other table that it reads. Else null.
    Source* source() { return m_step->source(); }
    const Source* source() const { return m_step->source(); }
    /// Optional. The columns that each get a series of their own from it, which the series panel ticks. Else null.
    QStringList* seriesColumns() { return m_step->seriesColumns(); }

    bool operator==(const Step& other) const { return m_step->equals(other); }

private:
    struct Interface {
        virtual ~Interface() = default;
        virtual std::unique_ptr<Interface> clone() const = 0;
        virtual bool equals(const Step& other) const = 0;
        virtual const StepTraits& traits() const = 0;
        virtual QString title() const = 0;
        virtual QString describe(const Table& input) const = 0;
        virtual Stage run(const Stage& input, const StepContext& context) const = 0;
        virtual bool keepsPeriodsApart(const Table& input) const = 0;
        virtual bool keepsColumn(const QString& id) const = 0;
        virtual bool makesSeries() const = 0;
        virtual QStringList madeTexts() const = 0;
        virtual bool isBlank() const = 0;
        virtual Source* source() = 0;
        virtual QStringList* seriesColumns() = 0;
    };

    template <class S>
    struct Holder final : Interface {
        explicit Holder(S held) : step(std::move(held)) {}

        std::unique_ptr<Interface> clone() const override { return std::make_unique<Holder>(step); }
        bool equals(const Step& other) const override { return other.as<S>() != nullptr && *other.as<S>() == step; }
        const StepTraits& traits() const override { return S::traits; }
        QString title() const override { return S::title(); }
        QString describe(const Table& input) const override { return step.describe(input); }
        Stage run(const Stage& input, const StepContext& context) const override { return step.run(input, context); }

        bool keepsPeriodsApart([[maybe_unused]] const Table& input) const override
        {
            if constexpr (requires { step.keepsPeriodsApart(input); })
                return step.keepsPeriodsApart(input);
            return false;
        }
        bool keepsColumn([[maybe_unused]] const QString& id) const override
        {
            if constexpr (requires { step.keepsColumn(id); })
                return step.keepsColumn(id);
            return false;
        }
        bool makesSeries() const override
        {
            if constexpr (requires { step.makesSeries(); })
                return step.makesSeries();
            return false;
        }
        QStringList madeTexts() const override
        {
            if constexpr (requires { step.madeTexts(); })
                return step.madeTexts();
            return {};
        }
        bool isBlank() const override
        {
            if constexpr (requires { step.isBlank(); })
                return step.isBlank();
            return false;
        }
        Source* source() override
        {
            if constexpr (requires { step.source; })
                return &step.source;
            return nullptr;
        }
        QStringList* seriesColumns() override
        {
            if constexpr (requires { step.seriesColumns(); })
                return step.seriesColumns();
            return nullptr;
        }

        S step;
    };

    std::unique_ptr<Interface> m_step;
};

} // namespace twstats
