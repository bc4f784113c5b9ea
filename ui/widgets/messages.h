#pragma once

#include <QWidget>
#include <functional>
#include <vector>

namespace wg {

struct Offer {
    QString text;
    std::function<void()> take;
};

/// What needs the user's attention, as banners that stay until they are answered and that block nothing.
class Messages : public QWidget {
    Q_OBJECT

public:
    explicit Messages(QWidget* parent = nullptr);

    /// Taking an offer closes the banner. With no offers it has a Close button. The same text is shown once.
    void post(const QString& text, std::vector<Offer> offers = {});

    /// Posts what `action` throws.
    void attempt(const std::function<void()>& action);

private:
    void dismiss(QWidget* banner);

    QList<QWidget*> banners_;
};

}  // namespace wg
