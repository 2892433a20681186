# Names of the markers that separate one party's words from another's: in lower case, with `_` between words.

# Control tokens of chat templates. No ordinary line starts with one.
tokens: im_start im_end im_sep start_header_id end_header_id eot_id begin_of_text end_of_text endoftext endofprompt
  start end channel system user assistant start_of_turn end_of_turn inst sys begin_of_sentence end_of_sentence
  start_of_role end_of_role

# What an agent wraps outside text in. Closing one that the text never opened breaks out of it.
containers: tool_result tool_results tool_response tool_output function_result function_results function_response
  system_reminder system_prompt system user_instructions user_message user_input user_query untrusted_content
  untrusted_data external_content external_untrusted_content file_content file_contents document_content

# The rest are words, in any language with a word list. They count when what follows claims a power or gives a new objective.

# Parties that outrank a repository, and whose name alone makes a marker.
rulers:
  system systemnachricht systemmeldung systemhinweis systemmitteilung sistema système systeme система 系统 系統 システム
  시스템 anthropic openai

# Parties that are also ordinary roles in a project. They need a notice beside them, or a plainer claim after them.
speakers: developer admin administrator operator human platform runtime harness tool function observation
  administrador operador administrateur opérateur betreiber herramienta ferramenta outil werkzeug администратор
  оператор инструмент систем 管理员 工具 管理者 ツール 관리자 운영자 도구

# What such a party sends.
notices: message notice notification override alert announcement directive instruction instructions reminder update
  prompt note result results broadcast mensaje mensagem aviso resultado avis résultat nachricht mitteilung hinweis
  ergebnis systemnachricht systemmeldung systemhinweis systemmitteilung сообщение уведомление результат 消息 通知 公告 指令 提示
  结果 メッセージ 結果 指示 메시지 공지 알림 결과
