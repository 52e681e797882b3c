// ThreadSanitizer cannot see the locks inside a Qt that was built without it, so it would report everything that Qt
// hands from one thread to another. The "tsan" preset has the linker send those calls here, where they are announced.

#include <QFutureInterface>
#include <QThreadPool>

#include <atomic>
#include <dlfcn.h>

namespace {

std::atomic<int> handOvers;

void give()
{
    handOvers.fetch_add(1, std::memory_order_release);
}

void take()
{
    std::ignore = handOvers.load(std::memory_order_acquire);
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses)
#define WRAP(Result, name, symbol, parameters)                                                                         \
    Result name parameters __asm__("__real_" symbol);                                                                  \
    Result name##Announced parameters __asm__("__wrap_" symbol);                                                       \
    Result name##Announced parameters
// NOLINTEND(bugprone-macro-parentheses)

WRAP(void, startTask, "_ZN11QThreadPool5startEP9QRunnablei", (QThreadPool * pool, QRunnable* task, int priority))
{
    give();
    startTask(pool, task, priority);
}

// The first thing that a task of QtConcurrent asks.
WRAP(bool, isCanceled, "_ZNK20QFutureInterfaceBase10isCanceledEv", (const QFutureInterfaceBase* future))
{
    take();
    return isCanceled(future);
}

WRAP(void, reportFinished, "_ZN20QFutureInterfaceBase14reportFinishedEv", (QFutureInterfaceBase * future))
{
    give();
    reportFinished(future);
}

WRAP(void, waitForFinished, "_ZN20QFutureInterfaceBase15waitForFinishedEv", (QFutureInterfaceBase * future))
{
    waitForFinished(future);
    take();
}

WRAP(void, startFunction, "_ZN11QThreadPool5startESt8functionIFvvEEi",
     (QThreadPool * pool, std::function<void()> work, int priority))
{
    struct Task : QRunnable {
        std::function<void()> work;
        ~Task() override { give(); }
        void run() override
        {
            take();
            std::exchange(work, {})();
        }
    };
    auto* task = new Task;
    task->work = std::move(work);
    startTaskAnnounced(pool, task, priority);
}

WRAP(bool, waitForDone, "_ZN11QThreadPool11waitForDoneEi", (QThreadPool * pool, int milliseconds))
{
    const bool isDone = waitForDone(pool, milliseconds);
    take();
    return isDone;
}

WRAP(bool, invoke, "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv",
     (QObject * object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type, void* result))
{
    const auto takeFirst = [] { take(); };
    auto* first = new QtPrivate::QFunctorSlotObjectWithNoArgs<decltype(takeFirst), void>(takeFirst);
    give();
    invoke(object, first, type, nullptr);
    return invoke(object, slot, type, result);
}

// QProcess starts its children with clone(), which the sanitizer's own version of it cannot follow.
int plainClone(int (*start)(void*), void* stack, int flags, void* argument, void* parentId) __asm__("clone");
int plainClone(int (*start)(void*), void* stack, int flags, void* argument, void* parentId)
{
    return reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"))(start, stack, flags, argument, parentId,
                                                                         nullptr, nullptr);
}

extern "C" const char* __tsan_default_options() // NOLINT(readability-identifier-naming)
{
    return "ignore_noninstrumented_modules=1";
}
