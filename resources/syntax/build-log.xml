<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- The output of pip, ninja, MSVC, GCC and nvcc. No state passes from line to line, so any line can be shown first. -->
<language name="Torchwright Build Log" section="Other" version="1" kateversion="5.79" extensions="" license="MIT" hidden="true">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <!-- [3/72] nvcc ... -->
        <RegExpr String="\[\d+/\d+\]" firstNonSpace="true" attribute="Progress" context="Chatter"/>
        <RegExpr String="(?:\$|&gt;) " column="0" attribute="Command" context="Command"/>
        <RegExpr String="(?:Successfully|Created wheel|Finished)\b" firstNonSpace="true" attribute="Success" context="Success"/>
        <RegExpr String="(?:copying|creating|adding|writing|reading|running|removing|Requirement already)\b" firstNonSpace="true" attribute="Chatter" context="Chatter"/>
        <RegExpr String="(?:FAILED:|Traceback \(|ninja: build stopped)" firstNonSpace="true" attribute="Error" context="Error"/>
        <!-- File "setup.py", line 3, in main -->
        <RegExpr String="File &quot;[^&quot;]+&quot;, line \d+" firstNonSpace="true" attribute="Location"/>
        <!-- a.cpp(3): and a.cpp:3:7: -->
        <RegExpr String="(?:[A-Za-z]:)?[^:]{1,300}?\.\w{1,4}(?:\(\d+(?:,\d+)?\) ?|:\d+(?::\d+)?):" firstNonSpace="true" attribute="Location"/>
        <!-- MSVC translates the word, and keeps the code. -->
        <RegExpr String="(?:(?:fatal |catastrophic )?error|fatal)(?: [A-Z]+\d+| #\d+(?:-D)?)? ?:|\w*(?:Error|Exception):|(?:C[1-3]\d{3}|LNK[12]\d{3}):|ERROR:" attribute="Error" context="Error"/>
        <RegExpr String="warning(?: [A-Z]+\d+| #\d+(?:-D)?)? ?:|\w*Warning:|(?:C[45]\d{3}|LNK4\d{3}):|WARNING:" attribute="Warning" context="Warning"/>
        <RegExpr String="(?:note|Remark):" attribute="Chatter" context="Chatter"/>
        <DetectIdentifier/>
      </context>
      <context name="Error" attribute="Error" lineEndContext="#pop"/>
      <context name="Warning" attribute="Warning" lineEndContext="#pop"/>
      <context name="Success" attribute="Success" lineEndContext="#pop"/>
      <context name="Command" attribute="Command" lineEndContext="#pop"/>
      <context name="Chatter" attribute="Chatter" lineEndContext="#pop"/>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Error" defStyleNum="dsError"/>
      <itemData name="Warning" defStyleNum="dsWarning"/>
      <itemData name="Success" defStyleNum="dsInformation"/>
      <itemData name="Progress" defStyleNum="dsKeyword"/>
      <itemData name="Command" defStyleNum="dsKeyword"/>
      <itemData name="Location" defStyleNum="dsKeyword"/>
      <itemData name="Chatter" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
