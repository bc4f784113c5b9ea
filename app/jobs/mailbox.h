#pragma once

#include <QCoreApplication>
#include <QEvent>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace wg {

/// Runs what any thread posts to it, in order, on the thread that it lives on. A queued call would do the same, but
/// behind locks inside Qt that ThreadSanitizer cannot see, so that a real race would drown among false ones.
class Mailbox : public QObject {
public:
    ~Mailbox() override { const std::scoped_lock untilTheLastIsDone(mutex_); }

    void post(std::function<void()> letter) {
        auto knock = std::make_unique<QEvent>(QEvent::User);
        const std::scoped_lock lock(mutex_);
        letters_.push_back(std::move(letter));
        QCoreApplication::postEvent(this, knock.release());
    }

protected:
    void customEvent(QEvent* /*knock*/) override {
        std::unique_lock lock(mutex_);
        std::function<void()> letter = std::move(letters_.front());
        letters_.pop_front();
        lock.unlock();
        std::exchange(letter, nullptr)();
        lock.lock();
    }

private:
    std::mutex mutex_;
    std::deque<std::function<void()>> letters_;
};

}  // namespace wg
