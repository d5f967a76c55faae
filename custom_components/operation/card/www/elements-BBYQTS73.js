// Built from frontend/ by `npm run build`. Do not edit.
import{Ua as a}from"./chunk-WXB4ZDQU.js";export{a as register};
