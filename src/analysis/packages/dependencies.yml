# Widely used libraries, which are the ones worth imitating.
npm: >
  axios babel-core bcrypt bluebird body-parser browserify chalk cheerio chokidar classnames commander concurrently
  cookie-parser cross-env cross-spawn crypto-js cypress date-fns dayjs debug discord.js dotenv electron esbuild eslint
  ethers execa express fastify firebase fs-extra graphql handlebars husky inquirer ioredis jquery js-yaml jsonwebtoken
  langchain lodash markdown-it minimist mocha moment mongodb mongoose morgan multer mysql2 nanoid node-fetch nodemailer
  nodemon openai passport playwright postcss prettier prisma puppeteer react react-dom react-router-dom redux request
  rimraf rollup semver sequelize sharp socket.io sqlite3 stripe styled-components superagent svelte tailwindcss
  ts-node twilio typescript underscore undici vitest webpack winston yargs
pypi: >
  aiohttp anthropic beautifulsoup4 boto3 botocore celery certifi chromadb click colorama cryptography django fastapi
  fastmcp flask httpx huggingface-hub jinja2 jsonschema keras langchain langgraph litellm markdown matplotlib numpy openai
  opencv-python openpyxl pandas paramiko pdfplumber pillow playwright psutil psycopg2 psycopg2-binary pyautogui
  pycryptodome pydantic pygame pyinstaller pyjwt pymongo pymupdf pymysql pyperclip pytest python-dateutil python-docx
  python-dotenv python-pptx pyyaml reportlab requests scikit-learn scipy scrapy seaborn selenium setuptools simplejson
  sqlalchemy streamlit tabulate tensorflow termcolor tiktoken torch torchvision transformers urllib3 uvicorn
  virtualenv websockets werkzeug youtube-dl yt-dlp

# Separate projects whose names happen to be close to one above.
distinct: >
  opencc-python paperclip pedantic pydjantic scikits-learn scrappy ttypescript
