// Makes glibc hand freed memory back to the system. Left alone, it keeps it in the arena of the thread that had it,
// where no other thread can use it, and that comes to a quarter of the window's memory.

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <malloc.h>
#include <sys/resource.h>

namespace {

/// It takes about 2 ms, so it waits until more pages have been taken.
void trimAfterGrowth() {
    constexpr long mostNewPages = 1024;
    static long pagesThen = 0;
    static QDeadlineTimer rest;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const long pages = usage.ru_minflt;
    if (pages - pagesThen < mostNewPages || !rest.hasExpired())
        return;
    pagesThen = pages;
    malloc_trim(0);
    rest.setRemainingTime(50);
}

/// Only once an event loop runs: a command that ends by itself is quicker without.
void watchMemory() {
    QTimer::singleShot(0, [] {
        // Larger blocks go back at once. What each frame allocates must stay below, or its pages are faulted in anew.
        mallopt(M_MMAP_THRESHOLD, 1100 * 1024);
        QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                         trimAfterGrowth);
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchMemory)
