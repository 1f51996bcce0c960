#pragma once

#include <QMap>
#include <QMutex>
#include <QThread>
#include <QUrl>

#include <memory>

namespace tw::test {

/// A web server on the loopback address. It has its own thread, so that a test may block while it answers.
class HttpServer
{
public:
    struct Response
    {
        QByteArray body;
        int status = 200;
        QMap<QByteArray, QByteArray> headers; ///< A redirect is status 302 and a "Location".
        qsizetype cutAfter = -1;              ///< Closes the connection after so many bytes of the body.
        bool ranges = true;                   ///< Honours `Range: bytes=N-`.
    };

    struct Request
    {
        QString target;                       ///< The decoded path, with the query.
        QMap<QByteArray, QByteArray> headers; ///< Names in lower case.
    };

    HttpServer();
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// `path` starts with a slash. Without a query it also serves every query. Other paths give 404.
    void serve(const QString &path, const Response &response);
    void serve(const QString &path, const QByteArray &body);

    /// "http://127.0.0.1:PORT" and the path.
    QString address(const QString &path = {}) const;
    QUrl url(const QString &path) const { return QUrl(address(path)); }
    QList<Request> requests() const;

private:
    QByteArray answer(const QByteArray &head);

    mutable QMutex m_mutex;
    QMap<QString, Response> m_responses;
    QList<Request> m_requests;
    quint16 m_port = 0;
    std::unique_ptr<QThread> m_thread;
};

} // namespace tw::test
