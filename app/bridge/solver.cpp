#include "app/bridge/solver.h"

#include <QElapsedTimer>

#include <cmath>

namespace clab {
namespace {

/// A job this young is finished even if a newer one waits, or a dragged slider would never show anything.
constexpr qint64 graceMilliseconds = 80;

struct Superseded : std::exception {};
struct Slow : std::exception {};

} // namespace

Solver::~Solver() {
    cancel();
}

void Solver::request(Results::Request request, std::shared_ptr<const Results> earlier) {
    m_worker.start([this, ticket = ++m_newest, request = std::move(request), earlier = std::move(earlier)] {
        compute(ticket, request, earlier);
    });
}

void Solver::cancel() {
    m_worker.start({});
    m_delivered = m_cancelled = m_newest.load();
}

void Solver::compute(quint64 ticket, const Results::Request& request, std::shared_ptr<const Results> earlier) {
    QElapsedTimer age;
    age.start();
    qint64 reported = 0;
    double furthest = 0; // as a share of the whole
    // Computes up to a time. If `patience` runs out first, it throws Slow.
    const auto resultsUntil = [&](double until, qint64 patience) {
        const auto observe = [&](double share) {
            if (ticket <= m_cancelled || (ticket != m_newest && age.elapsed() > graceMilliseconds))
                throw Superseded();
            furthest = std::max(furthest, share * until / request.until);
            if (age.elapsed() > patience)
                throw Slow();
            if (age.elapsed() > reported + 2 * graceMilliseconds) {
                reported = age.elapsed();
                deliver(ticket, false, [this, furthest] { emit progressed(furthest); });
            }
        };
        return std::make_shared<const Results>(Results::Request{request.experiment, request.from, until, request.until},
                                               earlier.get(), observe);
    };
    const auto publish = [&](const std::shared_ptr<const Results>& results) {
        const bool isWhole = results->planned() == results->until();
        deliver(ticket, isWhole, [this, results] { emit finished(results); });
        earlier = results;
        return isWhole;
    };

    try {
        try {
            publish(resultsUntil(request.until, graceMilliseconds));
        } catch (const Slow&) {
            // Each stage samples all that is known again, so they grow threefold.
            double share = std::max(furthest / 4, 1e-9);
            while (!publish(resultsUntil(share < 0.6 ? std::lerp(request.from, request.until, share) : request.until,
                                         std::numeric_limits<qint64>::max())))
                share *= 3;
        }
    } catch (const Superseded&) {
        return;
    } catch (const std::exception& error) {
        deliver(ticket, true, [this, message = QString::fromUtf8(error.what())] { emit failed(message); });
    }
}

void Solver::deliver(quint64 ticket, bool isLast, const std::function<void()>& announce) {
    m_worker.post([this, ticket, isLast, announce] {
        if (ticket <= m_cancelled)
            return;
        m_delivered = isLast ? ticket : m_delivered;
        announce();
    });
}

} // namespace clab
