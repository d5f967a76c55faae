// Built from frontend/ by `npm run build`. Do not edit.
import{Ua as a}from"./chunk-3TPCNADB.js";export{a as register};
