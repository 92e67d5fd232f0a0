#include "app/bridge/errand.h"

namespace clab {
namespace {

struct Unwanted : std::exception {};

} // namespace

void Errand::start(Work work, Failure failed) {
    m_pending = true;
    m_worker.start([this, ticket = ++m_newest, work = std::move(work), failed = std::move(failed)] {
        Worker::Job reply;
        try {
            reply = work([this, ticket](double) {
                if (ticket != m_newest)
                    throw Unwanted();
            });
        } catch (const Unwanted&) {
            return;
        } catch (const std::exception& error) {
            reply = [failed, message = std::string(error.what())] { failed(message); };
        }
        m_worker.post([this, ticket, reply] {
            if (ticket != m_newest)
                return;
            m_pending = false;
            reply();
        });
    });
}

void Errand::cancel() {
    ++m_newest;
    m_pending = false;
    m_worker.start({});
}

} // namespace clab
