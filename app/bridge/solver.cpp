#include "app/bridge/solver.h"

#include <QElapsedTimer>

namespace clab {
namespace {

/// A job this young is finished even if a newer one waits, or a dragged slider would never show anything.
constexpr qint64 graceMilliseconds = 80;

struct Superseded : std::exception {};

} // namespace

Solver::Solver(QObject* parent) : QObject(parent) {
    m_pool.setMaxThreadCount(1);
}

Solver::~Solver() {
    cancel();
    m_pool.waitForDone();
}

void Solver::request(Results::Request request, std::shared_ptr<const Results> earlier) {
    m_pool.clear();
    m_pool.start([this, ticket = ++m_newest, request = std::move(request), earlier = std::move(earlier)] {
        compute(ticket, request, earlier.get());
    });
}

void Solver::cancel() {
    m_pool.clear();
    m_delivered = m_cancelled = m_newest.load();
}

void Solver::compute(quint64 ticket, const Results::Request& request, const Results* earlier) {
    QElapsedTimer age;
    age.start();
    qint64 reported = 0;
    const auto observe = [&](double share) {
        if (ticket <= m_cancelled || (ticket != m_newest && age.elapsed() > graceMilliseconds))
            throw Superseded();
        if (age.elapsed() > reported + 2 * graceMilliseconds) {
            reported = age.elapsed();
            QMetaObject::invokeMethod(this, [this, share] { emit progressed(share); });
        }
    };
    try {
        const auto results = std::make_shared<const Results>(request, earlier, observe);
        deliver(ticket, [this, results] { emit finished(results); });
    } catch (const Superseded&) {
        return;
    } catch (const std::exception& error) {
        deliver(ticket, [this, message = QString::fromUtf8(error.what())] { emit failed(message); });
    }
}

void Solver::deliver(quint64 ticket, const std::function<void()>& announce) {
    QMetaObject::invokeMethod(this, [this, ticket, announce] {
        if (ticket <= m_cancelled)
            return;
        m_delivered = ticket;
        announce();
    });
}

} // namespace clab
