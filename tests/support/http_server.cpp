#include "tests/support/http_server.h"

#include "core/base/text.h"

#include <QEventLoop>
#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>

namespace tw::test {
namespace {

HttpServer::Request parseRequest(const QByteArray &head)
{
    const QList<QByteArray> lines = head.trimmed().split('\n');
    HttpServer::Request request{QUrl::fromPercentEncoding(lines.first().split(' ').value(1))};
    for (const QByteArray &line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    return request;
}

void keepRange(HttpServer::Response &response, const QByteArray &range)
{
    if (!response.ranges || response.status != 200 || !range.startsWith("bytes=") || !range.endsWith('-'))
        return;
    const qsizetype first = range.mid(range.indexOf('=') + 1).chopped(1).toLongLong();
    const qsizetype size = response.body.size();
    response.status = first < size ? 206 : 416;
    response.headers.insert("Content-Range", u"bytes %1-%2/%3"_s.arg(first).arg(size - 1).arg(size).toLatin1());
    response.body = response.body.mid(first);
}

} // namespace

HttpServer::HttpServer()
{
    const auto listening = std::make_shared<QSemaphore>();
    m_thread.reset(QThread::create([this, listening] {
        QEventLoop loop;
        QTcpServer server;
        if (!server.listen(QHostAddress::LocalHost))
            qFatal("%s", qPrintable(server.errorString()));
        QObject::connect(&server, &QTcpServer::pendingConnectionAvailable, &server, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                    return;
                socket->write(answer(socket->readAll()));
                socket->disconnectFromHost();
            });
        });
        m_port = server.serverPort();
        QMetaObject::invokeMethod(
            &server, [&] { listening->release(); }, Qt::QueuedConnection);
        loop.exec();
    }));
    m_thread->start();
    listening->acquire();
}

HttpServer::~HttpServer()
{
    m_thread->quit();
    m_thread->wait();
}

void HttpServer::serve(const QString &path, const Response &response)
{
    const QMutexLocker lock(&m_mutex);
    m_responses.insert(path, response);
}

void HttpServer::serve(const QString &path, const QByteArray &body)
{
    serve(path, Response{body});
}

QString HttpServer::address(const QString &path) const
{
    return u"http://127.0.0.1:"_s + QString::number(m_port) + path;
}

QList<HttpServer::Request> HttpServer::requests() const
{
    const QMutexLocker lock(&m_mutex);
    return m_requests;
}

QByteArray HttpServer::answer(const QByteArray &head)
{
    const QMutexLocker lock(&m_mutex);
    const Request request = parseRequest(head);
    m_requests << request;
    Response response =
        m_responses.value(request.target, m_responses.value(request.target.section(u'?', 0, 0), {"Not found", 404}));
    keepRange(response, request.headers.value("range"));
    QByteArray bytes = "HTTP/1.1 " + QByteArray::number(response.status) + " Status\r\nConnection: close\r\n";
    response.headers.insert("Content-Length", QByteArray::number(response.body.size()));
    for (auto header = response.headers.cbegin(); header != response.headers.cend(); ++header)
        bytes += header.key() + ": " + header.value() + "\r\n";
    return bytes + "\r\n" + (response.cutAfter < 0 ? response.body : response.body.left(response.cutAfter));
}

} // namespace tw::test
