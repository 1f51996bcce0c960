#pragma once

#include <QStringList>

#include <memory>

namespace tw::test {

/// A real Python with torch for CUDA 13.0, on a PC without the tools. scripts/test-bare-pc lays it out.
class BarePc
{
public:
    BarePc();
    ~BarePc();
    Q_DISABLE_COPY_MOVE(BarePc)

    QString python() const;
    /// Completes the data folder that is current.
    void prepareDataFolder() const;
    /// The folders that "Get the tools" should make.
    static QStringList lackedTools();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tw::test
